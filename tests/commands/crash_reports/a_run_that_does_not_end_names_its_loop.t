The loop is the outermost that is still going round.

    $ sh why.sh --max-steps 100k overshoots.a
    The loop from overshoots.a:11 to overshoots.a:16 has not ended, after going round 7138 times.
    It would end if `BNE OUTER` at overshoots.a:16 did not branch, but that always does.
        The branch tests the flags from `CMP R8,R9` at overshoots.a:15.
        R8 changes: it was 14275, and then 14277. It came from:
            overshoots.a:14  ADDSI R8,2  makes R8 14277, from 14275 (the last of 7138 times)
            overshoots.a:9   LIS R8,1    sets R8 to 1
        R9 is 10 every time, as no line of the loop changes it. It came from:
            overshoots.a:10  LIS R9,10  sets R9 to 10
    $ sh why.sh --max-steps 100k sticks_inside.a
    The loop from sticks_inside.a:11 to sticks_inside.a:12 has not ended, after going round 48620 times.
    It would end if `BNE INNER` at sticks_inside.a:12 did not branch, but that always does.
        The branch tests the flags from `ADDSI R3,-1` at sticks_inside.a:11.
        R3 changes: it was -48619, and then -48620. It came from:
            sticks_inside.a:11  ADDSI R3,-1  makes R3 -48620, from -48619 (the last of 48620 times)
            sticks_inside.a:10  MOVE R3,R8   copies it from R8
            sticks_inside.a:13  ADDSI R8,-1  makes R8 0, from 1 (the last of 50 times)
            sticks_inside.a:9   LIS R8,50    sets R8 to 50
    $ sh why.sh --max-steps 100k no_way_out.a
    The loop from no_way_out.a:10 to no_way_out.a:13 has not ended, after going round 33313 times.
    None of its branches leads out of it.

The checks' own stop gets the same account.

    $ hawk run --check never_counts.a
    2> never_counts.a:12:9: error: this loop can never end: each time round, every register and word is just as it was; change what it tests, and do not lose or undo that change [endless-loop]
    2>         BR      AGAIN
    2>         ^~~~~~~~~~~~~
    2>     #0  MAIN at never_counts.a:12
    2>     #1  STARTUP at <hawk>/monitor.a:[...]
    2> The loop from never_counts.a:10 to never_counts.a:12 has not ended, after going round 4 times.
    2> It would end if `BEQ DONE` at never_counts.a:11 branched, but that never does.
    2>     The branch tests the flags from `TESTR R8` at never_counts.a:10.
    2>     R8 is 3 every time, as no line of the loop changes it. It came from:
    2>         never_counts.a:9  LIS R8,3  sets R8 to 3
    2> hawk: note: the program was stopped, as it would not have ended
    [status 4]

So does a recursion, at the limit or at the end of the stack.

    $ sh why.sh --max-steps 10k recurses.a
    The recursion of DOWN has not ended: the call at recurses.a:18 was made 1656 times, and has not returned.
    It would end if `BEQ BASE` at recurses.a:16 branched, but that never does in the calls under way.
        The branch tests the flags from `TESTR R3` at recurses.a:15.
        R3 changes: it was -3303, and then -3305. It came from:
            recurses.a:18  JSR R1,DOWN  passes it to DOWN in R3 (the last of 1655 times)
            recurses.a:17  ADDSI R3,-2  makes R3 -3305, from -3303 (the last of 1655 times)
            recurses.a:10  JSR R1,DOWN  passes it to DOWN in R3
            recurses.a:9   LIS R3,5     sets R3 to 5
    $ sh why.sh recurses.a
    The recursion of DOWN has not ended: the call at recurses.a:18 was made 16355 times, and has not returned.
    It would end if `BEQ BASE` at recurses.a:16 branched, but that never does in the calls under way.
        The branch tests the flags from `TESTR R3` at recurses.a:15.
        R3 changes: it was -32701, and then -32703. It came from:
            recurses.a:18  JSR R1,DOWN  passes it to DOWN in R3 (the last of 16354 times)
            recurses.a:17  ADDSI R3,-2  makes R3 -32703, from -32701 (the last of 16354 times)
            recurses.a:10  JSR R1,DOWN  passes it to DOWN in R3
            recurses.a:9   LIS R3,5     sets R3 to 5

A recursion whose calls return is not accused, and the monitor may be what is slow.

    $ sh why.sh --max-steps 100k slow_tree.a
    No one loop or recursion was seen to be stuck; the program may just need more steps.
    $ sh why.sh --max-steps 100k wide.a
    PUTDEC was given number = 1 and width = 5000000, and has been running for 99938 steps.
    The argument `width`, in R4, was 5000000. It came from:
        wide.a:10  LIL R4,5000000  sets R4 to #4C4B40

A lost return makes a loop that has no test, so its target is followed.

    $ sh why.sh --max-steps 10k loses_return.a
    The program is in a loop: `JUMPS R1` at loses_return.a:8 has jumped back to loses_return.a:8 9895 times.
    The jump at loses_return.a:8 took its target from R1, which held #001006, which looks like the address of MAIN plus 6. It came from:
        loses_return.a:7  JSRS R1,R1  puts this call's return address in R1
