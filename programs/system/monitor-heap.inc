; monitor-heap.inc -- MALLOC and FREE
;
; The heap grows down from the last word of RAM to HEAPLOW.  Just below each
; block is its tag, one word that holds the address of the next tag down, plus 1
; if the block is free.  The last word of RAM is the tag that starts this chain;
; it has no block.  The tag at HEAPLOW ends the chain, and its link is not used.

        INT     MALLOC,FREE

TAGSIZE =       4
ISFREE  =       0               ; bit of a tag
STACKROOM =     1024            ; bytes that the heap leaves for the stack

        ALIGN   4
HEAPTOP:
        W       UNAVAIL-TAGSIZE

;------------------------------------------------------------------------------
; MALLOC -- allocate a block of memory, which is not cleared
;   given   R3 = its size in bytes
;   returns R3 = its address, or 0 if there is no room
;   uses    R3-R7
; While it searches, everything from "tag" (R5) up to "above" (R4) is free.

MALLOC: LOAD    R5,HEAPTOP      ; tag = heaptop
        CMP     R3,R5
        BGEU    MALLOCFULL      ; if (size >= heaptop) return NULL
        ADDSI   R3,TAGSIZE+3
        SRU     R3,2
        SL      R3,2            ; need = size in whole words, and a tag
        LIL     R7,HEAPLOW
        LOADS   R7,R7
MALLOCUSED:
        MOVE    R4,R5           ; above = tag
MALLOCNEXT:
        CMP     R5,R7
        BEQ     MALLOCGROW      ; while (tag != heaplow) {
        LOADS   R6,R5
        SRU     R6,2            ;   (C = bit 1, which is never set in a tag)
        BCS     HEAPDAMAGED
        SL      R6,2            ;   next = tag->link
        CMP     R6,R5
        BGEU    HEAPDAMAGED
        CMP     R6,R7           ;   if (next >= tag || next < heaplow)
        BLTU    HEAPDAMAGED     ;     goto heapdamaged
        MOVE    R5,R6           ;   tag = next
        LOADS   R6,R5
        BITTST  R6,ISFREE
        BBR     MALLOCUSED      ;   if (!tag->isfree) above = tag
        SUB     R6,R4,R5
        CMP     R6,R3           ;   else if (above - tag >= need) break
        BLTU    MALLOCNEXT      ; }

        SUB     R3,R4,R3        ; new = above - need
        CMP     R3,R5           ; if (new != tag)
        BNE     MALLOCTAKE      ;   the rest stays free, as the next block down
        LOADS   R5,R5
        ADDSI   R5,-1           ; else new takes over the link of tag
        BR      MALLOCTAKE

MALLOCGROW:                     ; nothing fits, so the heap must grow
        SUB     R3,R4,R3        ; new = above - need
        BLTU    MALLOCFULL
        LEA     R6,R2,STACKROOM
        CMP     R3,R6
        BLTU    MALLOCFULL      ; if (new < R2 + stackroom) return NULL
        LIL     R6,HEAPLOW
        STORES  R3,R6           ; heaplow = new
        CLR     R5              ; there is no next block
MALLOCTAKE:
        STORES  R5,R3           ; new->link = the next block; new->isfree = 0
        STORES  R3,R4           ; above->link = new
        ADDSI   R3,TAGSIZE
        JUMPS   R1              ; return the block above new

MALLOCFULL:
        CLR     R3
        JUMPS   R1              ; return NULL

HEAPDAMAGED:
        LEA     R3,WHYDAMAGED
        MOVE    R4,R1
        LEA     R6,SAYDAMAGED
        JUMP    ABORT           ; abort( why, return address, report )

;------------------------------------------------------------------------------
; FREE -- give back a block, or abort the program if there is no such block
;   given   R3 = an address that MALLOC returned
;   uses    R3, R4

FREE:   LOAD    R4,HEAPTOP
        CMP     R3,R4
        BGEU    FREEABOVE       ; if (block >= heaptop) goto freeabove
        CMP     R3,R2
        BLEU    FREEBELOW
        LIL     R4,HEAPLOW
        LOADS   R4,R4
        CMP     R3,R4           ; if (block <= R2 || block <= heaplow)
        BLEU    FREEBELOW       ;   goto freebelow
        LOAD    R4,R3,-TAGSIZE
        BITTST  R4,ISFREE
        BBS     FREETWICE       ; if (tag->isfree) goto freetwice
        ADDSI   R4,1
        ADDSI   R3,-TAGSIZE
        STORES  R4,R3           ; tag->isfree = 1
        JUMPS   R1

FREEABOVE:
        LEA     R6,SAYABOVE
        BR      FREESTRAY
FREEBELOW:
        LEA     R6,SAYBELOW
FREESTRAY:
        LEA     R7,WHYSTRAY
        BR      FREEABORT
FREETWICE:
        LEA     R6,SAYTWICE
        LEA     R7,WHYTWICE
FREEABORT:
        MOVE    R4,R3
        MOVE    R5,R1
        MOVE    R3,R7
        JUMP    ABORT           ; abort( why, block, return address, report )

WHYDAMAGED:
        ASCII   "MALLOC found the heap damaged, "
        ASCII   "most likely by a store past the end of a block.",0
WHYSTRAY:
        ASCII   "FREE was given an address that did not come from MALLOC.",0
WHYTWICE:
        ASCII   "FREE was given a block that is already free.",0

SAYDAMAGED:
        B       LF
        ASCII   "MALLOC() called from %; when heap corrupted  ",0
SAYABOVE:
        B       LF
        ASCII   "FREE( % ) called from %; block is above heap  ",0
SAYBELOW:
        B       LF
        ASCII   "FREE( % ) called from %; block is below heap  ",0
SAYTWICE:
        B       LF
        ASCII   "FREE( % ) called from %; block is already free  ",0
