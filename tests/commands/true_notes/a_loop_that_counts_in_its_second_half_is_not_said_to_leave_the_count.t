The loop goes round once too often, and changes R6 below its first branch back.

    $ sh remarks.sh a_loop_that_counts_in_its_second_half_is_not_said_to_leave_the_count.a
    21: error: this stores at offset 16 of A, a COMMON block of 16 bytes; check the index, or make the block larger [common-overflow]
    10: note: A is declared here; its size is in bytes, rounded up to whole words
    22: note: R5 is changed here each time round
    20: note: this is the branch that ends the loop
    19: note: and this sets the flags that it tests
