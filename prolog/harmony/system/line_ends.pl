:- module(pyharm_line_ends, [open_lines/2]).
/** <module> Line ends

To SWI-Prolog a carriage return does not end a line, so a comment would run on to the end of the file.
*/
:- use_module(library(memfile)).

%!  open_lines(+File:atom, -In:stream) is det.
%   As open/3 for reading, but CR and CR LF are read as LF. The bytes are decoded only as In is read.
open_lines(File, In) :-
    setup_call_cleanup(open(File, read, Raw),
                       ( stream_property(Raw, encoding(Encoding)),
                         set_stream(Raw, type(binary)),
                         read_string(Raw, _, Bytes)
                       ),
                       close(Raw)),
    atomic_list_concat(Parts, '\r\n', Bytes),
    atomic_list_concat(Parts, '\n', Mixed),
    atomic_list_concat(Lines, '\r', Mixed),
    atomic_list_concat(Lines, '\n', Text),
    new_memory_file(Memory),
    setup_call_cleanup(open_memory_file(Memory, write, Out, [encoding(octet)]), write(Out, Text), close(Out)),
    open_memory_file(Memory, read, In, [encoding(octet), free_on_close(true)]),
    set_stream(In, encoding(Encoding)),
    set_stream(In, file_name(File)).
