R5 is kept across SHOW, which calls PUTCHAR; TWICE calls nothing and leaves R5 alone.

    $ sh remarks.sh a_later_call_did_not_lead_to_the_monitor.a
    16: error: this relies on R5, which PUTCHAR left undefined; set it again after the call, or keep the value in R8 to R15 [clobbered]
    26: note: this is the call of PUTCHAR
    17: note: the value decides a branch here
