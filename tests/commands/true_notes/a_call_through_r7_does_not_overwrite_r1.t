F never stores R1, and its call links in R7.

    $ sh remarks.sh a_call_through_r7_does_not_overwrite_r1.a
    22: error: this loads a word that is not the return address of F; that was never stored, and is still in R1, so return with JUMPS R1 [return-address]
