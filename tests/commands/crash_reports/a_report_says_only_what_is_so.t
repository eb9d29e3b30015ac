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

A routine of the monitor is not made to seem at fault when the step limit just falls inside it.

    $ hawk run --max-steps 2k prints_for_ever.a 2>&1 >/dev/null | grep given
    PUTCHAR was given character = '*', and only happened to be under way when the run was stopped.

A word that the trail stores is not said never to have been stored.

    $ hawk run refills_pointer.a 2>&1 >/dev/null | grep 'stored in'
        Until then, nothing had been stored in HEAD.

After a throw with the wrong R2, the calls no longer tell the rounds of a loop apart, so the count is only a least one.

    $ hawk run --max-steps 2k throws_without_r2.a 2>&1 >/dev/null | grep 'The loop'
    The loop from throws_without_r2.a:11 to throws_without_r2.a:18 was under way, and had gone round at least 107 times.

The monitor's own reason for a refusal is put right where it is wrong.

    $ hawk run frees_inside.a 2>&1 >/dev/null | grep 'error'
    frees_inside.a:12:9: error: the monitor stopped the program: FREE was given a block that is already free
    frees_inside.a:12:9: error: this gives FREE #01FFF8, which is not the start of a block; pass exactly what MALLOC returned (the monitor mistakes it for a block that is already free) [bad-free]

If one run of an inner loop has made the bad value, the loop round it is not blamed.

    $ hawk run strays_in_third_round.a 2>&1 >/dev/null | grep '^The loop'
    The loop from strays_in_third_round.a:14 to strays_in_third_round.a:17 was under way, and had gone round 77 times.

A jump into the code for traps is not placed at the address of a trap that never was.

    $ hawk run returns_to_eighteen.a 2>&1 >/dev/null | grep -E '^The jump|#0 ' | head -2
        #0  UNHANDLED at <hawk>/monitor-traps.inc:[...]
    The jump at returns_to_eighteen.a:8 took its target from the word of the stack at #010070, which held 18, which looks like a small number. It came from, latest first:

The monitor's start-up is no routine, and returns nothing.

    $ hawk run --max-steps 10k restarts.a 2>&1 >/dev/null | grep 'in R1'
        restarts.a:10  LOADS PC,R2      leads into the monitor, which leaves 526 in R1

A throw that leaves R2 in ROM has still ended the calls that it came from.

    $ hawk run throws_to_rom.a 2>&1 >/dev/null | grep -m1 '#0 '
        #0  MAIN at throws_to_rom.a:11

After a lost return, a line is put in the routine that holds it.

    $ hawk run --max-steps 100 returns_into_itself.a 2>&1 >/dev/null | grep -m1 '#0'
        #0  F at returns_into_itself.a:14

What comes from an accumulator is given as a float.

    $ hawk run --max-steps 1k never_reaches_its_float.a 2>&1 >/dev/null | grep 'COGET R3,FPA0  '
            never_reaches_its_float.a:12  COGET R3,FPA0  gets the floating-point number -1.5 in R3

A table's address that is kept in a variable was meant, so its LEA is not blamed.

    $ hawk run keeps_a_tables_address.a 2>&1 >/dev/null | grep LEA
        keeps_a_tables_address.a:8   LEA R4,ROWS   sets R4 to #001014 (the address of ROWS)

But code past a routine's last return is not put in that routine.

    $ printf 'break CATCH\nrun\nbacktrace\n' | hawk debug catches_below_a_helper.a | grep -o '#0  [A-Z]*'
    #0  MAIN

Of two branches back to one label, the one that is never reached is not said to branch.

    $ hawk run --max-steps 1k goes_back_too_far.a 2>&1 >/dev/null | grep '^The loop\|^It '
    The loop from goes_back_too_far.a:7 to goes_back_too_far.a:14 has not ended, after going round 157 times.
    It could end at `BGT OUTER` at goes_back_too_far.a:14, but its last 156 rounds have not got past `BLT OUTER` at goes_back_too_far.a:12.

An unset register that an earlier line has used is not called unrelated.

    $ hawk run --check loads_and_stores_through_its_rows.a 2>&1 >/dev/null | grep 'checks found'
    What the checks found above may have led there, so mend that first.

An exit that is reached each time round is not said to be cut off, wherever it stands.

    $ hawk run --max-steps 200k tests_below_its_jump_back.a 2>&1 >/dev/null | grep -o '^It [a-z]* end'
    It would end
