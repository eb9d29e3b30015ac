A subtraction is missing, and the test of the lower bound is right.

    $ sh remarks.sh a_right_lower_bound_is_not_questioned.a
    23: error: this stores at offset 192 of A, a COMMON block of 40 bytes; check the index, or make the block larger [common-overflow]
    10: note: A is declared here; its size is in bytes, rounded up to whole words
    21: note: this test of the pointer or index has let it through
    19: note: this test of the pointer or index has let it through
    22: note: R5 was set here
