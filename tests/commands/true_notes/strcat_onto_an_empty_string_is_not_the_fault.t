The source is unwritten, but the buffer does hold an empty string.

    $ sh remarks.sh strcat_onto_an_empty_string_is_not_the_fault.a
    21: error: this has STRCAT read bytes of the stack that the program has not written; check where the string starts, and store a zero after its last character [unwritten]
