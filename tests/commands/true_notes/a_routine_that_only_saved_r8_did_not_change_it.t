The handler relies on R8, which INNER changed; OUTER only saved it.

    $ sh remarks.sh a_routine_that_only_saved_r8_did_not_change_it.a
    21: error: this relies on R8, which INNER had changed when a throw left it; a throw does not give back R8 to R15, so save it before the try, and load it in the handler [clobbered]
    28: note: this is what changed it
    22: note: the value decides a branch here
