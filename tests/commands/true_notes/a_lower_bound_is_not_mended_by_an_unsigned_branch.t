An index below 1 is noticed, but the store through it is made all the same.

    $ sh remarks.sh a_lower_bound_is_not_mended_by_an_unsigned_branch.a
    17: error: this stores at offset -80000 of A, a COMMON block of 40 bytes; check the index, which has gone below 0 [common-overflow]
    10: note: A is declared here; its size is in bytes, rounded up to whole words
    16: note: R3 was set here
