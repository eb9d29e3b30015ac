DROP frees the block that GET gives it, and MAIN then uses that.

    $ sh remarks.sh a_helper_that_returns_the_block_did_not_set_the_argument.a
    23: error: this loads from a block that has been freed; finish with a block before calling FREE, and leave no pointer to it in use [use-after-free]
    38: note: it was freed here
    18: note: it was allocated here
    41: note: the argument of that FREE was set here
