The handler relies on R8, which WORK, called through a pointer, had changed.

    $ sh remarks.sh a_thrower_called_through_a_pointer_has_a_name.a
    23: error: this relies on R8, which a routine had changed when a throw left it; a throw does not give back R8 to R15, so save it before the try, and load it in the handler [clobbered]
    19: note: this is what changed it
    24: note: the value decides a branch here
