; queue.h -- a queue of words, kept on the heap by queue.a

        EXT     ENQUEUE         ; add R3 at the back
        EXT     DEQUEUE         ; R3 = the front item, or -1 if there is none
