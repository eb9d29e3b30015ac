; workload.inc -- what the three workloads share.  Each repeats its work ROUNDS
; times and leaves a checksum in R3.  bench.c sets ROUNDS, and IN_RAM to have
; the code run from RAM.

        USE     "hawk.h"
        INT     MAIN

        IF      \DEF(ROUNDS)
ROUNDS  =       1
        ENDIF

        IF      DEF(IN_RAM)
          COMMON CODE,#200
.       =       CODE
        ENDIF
