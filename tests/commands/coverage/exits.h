; UNUSED runs on into the exit of USED.  IDLE shares nothing.

        INT     USED,UNUSED,IDLE

USED:   LIS     R3,1
        BR      LEAVE
UNUSED: LIS     R3,2
        ADDSI   R3,1
LEAVE:  JUMPS   R1

IDLE:   JUMPS   R1
