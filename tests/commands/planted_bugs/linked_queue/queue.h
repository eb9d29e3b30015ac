; queue.h -- a queue of integers
        EXT     NEWQ            ; returns R3 = an empty queue
        EXT     ENQ             ; given R3 = queue, R4 = value
        EXT     DEQ             ; given R3 = queue; returns R3 = value, or -1
