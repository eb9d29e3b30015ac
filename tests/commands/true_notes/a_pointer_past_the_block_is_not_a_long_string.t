The pointer is 40 bytes into a block of 8, and the string is short.

    $ sh remarks.sh a_pointer_past_the_block_is_not_a_long_string.a
    20: error: this has STRCPY store at offset 40 of B, a COMMON block of 8 bytes; check the index, or make the block larger [common-overflow]
    10: note: B is declared here; its size is in bytes, rounded up to whole words
    17: note: R3 was set here
