A test of a word outside memory gives the value that the program saw.

    $ hawk run --max-steps 1k tests_devices.a 2>&1 >/dev/null | grep 'The word'
        The word that R4 points to is #AAAAAAAA every time.

The trail is that of the jump that went astray, and not of the same line's sound returns.

    $ for steps in 1000 1002 1004 1006; do hawk run --max-steps $steps often_returns.a 2>&1 >/dev/null; done | grep -E '^The (program|jump)' | cut -d, -f1,2 | sed 's/ [0-9]* times//' | sort -u
    The jump at often_returns.a:12 took its target from R1, which held #001004
    The program is in a loop: `JUMPS R1` at often_returns.a:12 has jumped back to often_returns.a:7.

A finding that a trail cannot show may still be the reason.

    $ hawk run falls_in.a 2>&1 >/dev/null | grep -E '^The checks|^Apart|^A replay|\]$'
    The checks found these faults, which may or may not be the reason:
    falls_in.a:11:9: error: after this the program runs on into the routine FIRST, which cannot return for it; a return or a jump is missing [runs-on]

    $ hawk run odd_field.a 2>&1 >/dev/null | grep -E '^The checks|^Apart|^A replay|\]$'
    The checks found these faults, which may or may not be the reason:
    odd_field.a:11:9: error: this stores a whole word at offset 6, which is not a multiple of 4; each word takes 4 bytes [unaligned]

A call is not said to lack its push if it was never made.

    $ hawk run --check skips_push.a 2>&1 >/dev/null | grep -E 'error|note'
    skips_push.a:17:9: error: this leaves R2 4 bytes too low when WORK returns; a routine must take off R2 exactly what it adds [stack-pointer]
    skips_push.a:18:9: note: this is the return
