The loop's first line copies its counter, and is right.

    $ sh remarks.sh a_counter_that_is_not_set_is_no_backward_move.a
    8: error: this uses R8, which has never been given a value; set it first [unwritten]
    10: note: the value decides a branch, inside this call
