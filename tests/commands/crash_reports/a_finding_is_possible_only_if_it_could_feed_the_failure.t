A value that is made from a constant just above the failure owes nothing to an earlier fault.

    $ hawk run misses_a_call_and_loads_a_string.a 2>&1 >/dev/null | sed -n '/^Apart/,$p'
    Apart from that, the checks found other faults, which --check shows in full:
        misses_a_call_and_loads_a_string.a:7: this puts the address of PUTCHAR in R1, but it is never called; add JSRS R1,R1 [missing-call]
        misses_a_call_and_loads_a_string.a:10: this gives PUTDEC no width: R4 still holds 24, the display's rows, which MAIN was given; set R4 first [bad-argument]
    $ hawk run loses_work_and_leaves_the_display.a 2>&1 >/dev/null | sed -n '/^Apart/,$p'
    Apart from that, the checks found other faults, which --check shows in full:
        loses_work_and_leaves_the_display.a:9: this changes only R4, which nothing reads; to change the variable, store R4 back where it was loaded from, and to pass the sum on, put it in R3 [lost-work]

But the constant may have been meant for the call that is missing, or a branch may have come there by mistake.

    $ hawk run sizes_a_block_and_never_asks_for_it.a 2>&1 | grep -A1 'may not'
    The checks found these faults, which may or may not be the reason:
    sizes_a_block_and_never_asks_for_it.a:8:9: error: this puts the address of MALLOC in R1, but it is never called; add JSRS R1,R1 [missing-call]
    $ hawk run fails_its_own_test.a 2>&1 | grep -A1 'may not'
    The checks found these faults, which may or may not be the reason:
    fails_its_own_test.a:8:9: error: this changes only R4, which nothing reads; to change the variable, store R4 back where it was loaded from, and to pass the sum on, put it in R3 [lost-work]

A trail ends at the floating-point unit, so what that was given may be the reason.

    $ hawk run --max-steps 1k divides_nothing_by_nothing.a 2>&1 | grep -e NaN -e 'may not' -e float-mixup
        R7 is #FFC00000 (a floating-point NaN, such as 0 / 0 gives) every time. It came from:
    The checks found these faults, which may or may not be the reason:
    divides_nothing_by_nothing.a:11:9: error: this gives the coprocessor the integer 2, where it takes a floating-point number; convert it first, with FPINT [float-mixup]
