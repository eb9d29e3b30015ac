What is printed there is dropped.

    $ hawk run --max-steps 50M before_the_display.a
    st
    $ hawk run --max-steps 50M too_far_before.a

    PUTAT called from 0000E012 with off-screen coordinates
    2> ...
    [status 2]
