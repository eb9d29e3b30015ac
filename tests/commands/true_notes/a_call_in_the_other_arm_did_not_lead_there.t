R5 is kept across SHOW; the call of TWICE just above the reader never runs.

    $ sh remarks.sh a_call_in_the_other_arm_did_not_lead_there.a
    15: error: this relies on R5, which PUTCHAR left undefined; set it again after this routine's call of SHOW, or keep the value in R8 to R15 [clobbered]
    26: note: this is the call of PUTCHAR
    16: note: the value decides a branch here
    19: note: this call has led to that one
