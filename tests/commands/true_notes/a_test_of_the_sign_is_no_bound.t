BGT was written for BLT, so only an index of 1 or less is used.

    $ sh remarks.sh a_test_of_the_sign_is_no_bound.a
    16: error: this stores at offset -12 of A, a COMMON block of 40 bytes; check the index, which has gone below 0 [common-overflow]
    10: note: A is declared here; its size is in bytes, rounded up to whole words
    13: note: this test of the pointer or index has let it through
    15: note: R3 was set here
