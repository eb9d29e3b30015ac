SAFE catches a throw and returns without R8; MAIN, which has no handler, relies on it.

    $ sh remarks.sh a_line_below_the_handler_is_not_the_handler.a
    17: error: this relies on R8, which WORK had changed when a throw left it; a throw does not give back R8 to R15, so save it before the try, and load it in the handler [clobbered]
    24: note: this is what changed it
    18: note: the value decides a branch here
