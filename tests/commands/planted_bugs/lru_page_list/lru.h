; lru.h -- a list of pages, the most recently used first

; structure of a node
PAGE    =       0               ; page number
NEXT    =       4               ; pointer to an older page, or NULL

        EXT     TOUCH           ; use page R3; returns R3 = 1 for a hit, or 0
        EXT     NEWEST          ; returns R3 = the first node
        EXT     DROPALL         ; free the whole list
