The trap is in the monitor, and no call of the user's is under way.

    $ hawk run has_no_last_line.a 2>&1 >/dev/null | head -2
    has_no_last_line.a:4:9: error: instruction trap: #0050 is not a legal instruction, after the program had run on past this line, out of its own code
            LIS     R4,2
    $ hawk run --json has_no_last_line.a 2>/dev/null | grep -A3 '"crash"' | grep '"line"'
        "line": 4,
    $ echo run | hawk debug has_no_last_line.a | grep -o 'failed at [^ ]*'
    failed at has_no_last_line.a:4:

What has overwritten a return address has one trail, however it was worked out.

    $ hawk run overwrites_its_return_with_a_sum.a 2>&1 >/dev/null | grep -E 'trap|^The'
    overwrites_its_return_with_a_sum.a:8:9: error: control reached a trap vector without any trap, after the program had jumped from this line, out of its own code
        #0  UNHANDLED at <hawk>/monitor-traps.inc:[...]
    The jump at overwrites_its_return_with_a_sum.a:8 took its target from the word of the stack at #010070, which held 18, which looks like a small number. It came from, latest first:

A call that never ran is not blamed, though the data that was jumped to follows it.

    $ hawk run calls_its_string.a 2>&1 >/dev/null | head -2
    calls_its_string.a:9:9: error: instruction trap: #0050 is not a legal instruction, after the program had jumped from this line, out of its own code
            JSRS    R1,R1
