The middle of a long trail is left out.

    $ sh why.sh long_trail.a
    The pointer, in R15, was 0, a null pointer. It came from, latest first:
        long_trail.a:21  MOVE R15,R14  copies it from R14
        long_trail.a:20  MOVE R14,R13  copies it from R13
        long_trail.a:19  MOVE R13,R12  copies it from R12
        long_trail.a:18  MOVE R12,R11  copies it from R11
        ... more lines, which are left out
        long_trail.a:13  MOVE R7,R6    copies it from R6
        long_trail.a:12  MOVE R6,R5    copies it from R5
        long_trail.a:11  MOVE R5,R4    copies it from R4
        long_trail.a:10  MOVE R4,R3    copies it from R3
        long_trail.a:9   CLR R3        sets R3 to 0

Grading looks back less far than a run does.

    $ sh why.sh old_pointer.a
    The pointer, in R8, was 4, which looks like a small number. It came from:
        old_pointer.a:9  LIS R8,4  sets R8 to 4
    $ hawk test old_pointer.spec old_pointer.a
    old_pointer.a: 0/1 points, 0 of 1 cases
      FAIL  it ends (0/1)
            The program failed at old_pointer.a:13: bus trap: a store to #000004, which is in ROM.
                 13         STORES  R0,R8
            #0  MAIN at old_pointer.a:13
            #1  STARTUP at <hawk>/monitor.a:[...]
            The pointer, in R8, was 4, which looks like a small number.
                The trail is cut short here: it is followed for only 2000000 steps.
            The replay with the checks on covered only the first 2000000 steps.
            old_pointer.spec:3:8: error: expected ended, but the program has failed
            expect ended
                   ^
    [status 1]
