GREET leaves the same value in R3 each time.

    $ sh remarks.sh a_routine_that_has_set_r3_is_not_said_to_have_skipped_it.a
    20: error: this relies on R3, which GREET has changed for its own use; set it again afterwards, or keep the value in R8 to R15 [clobbered]
    17: note: this is what changed it
    30: note: if GREET should give a result, put that in R3 before it returns
