The branch is reached with flags from another register.

    $ sh remarks.sh a_null_test_reached_two_ways_is_not_of_one_register.a
    22: error: this stores through a null pointer; set the pointer first, or test it for NULL [null-pointer]
    17: note: R5 was set here
    22: error: bus trap: a store to #000000, which is in ROM
