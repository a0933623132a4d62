name(pyharm).
title('Tonal harmony as relations: chords, keys, numerals and rules of analysis').
version('0.1.0').
keywords([music, harmony, musicology]).
