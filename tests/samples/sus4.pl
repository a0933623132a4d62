chord_type(sus4, [perfect(4), perfect(5)]).
