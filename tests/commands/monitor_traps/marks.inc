; Sets the flags to #B, and each register to 100 more than its number.

        LIS     R1,#0B
        CPUSET  R1,PSW
        LIS     R1,101
        LIS     R2,102
        LIS     R3,103
        LIS     R4,104
        LIS     R5,105
        LIS     R6,106
        LIS     R7,107
        LIS     R8,108
        LIS     R9,109
        LIS     R10,110
        LIS     R11,111
        LIS     R12,112
        LIS     R13,113
        LIS     R14,114
        LIS     R15,115
