; The interface of a queue of words, which holds at most three.

        COMMON  QERROR,4        ; thrown when the queue is full or empty
        EXT     QINIT           ; empties the queue
        EXT     QPUT            ; adds R3
        EXT     QGET            ; removes the oldest, and returns it in R3
