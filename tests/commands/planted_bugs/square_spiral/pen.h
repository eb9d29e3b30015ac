; pen.h -- a pen that leaves a trail of stars.

        EXT     PENAT           ; put the pen at column R3, row R4, and mark it
        EXT     STROKE          ; take R5 steps of R3 columns and R4 rows
