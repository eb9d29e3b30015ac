; vector.h -- how to use vector.a, an array of words that grows on the heap.

; struct vector {
LENGTH  =       0               ;   int length, the words in use
ROOM    =       4               ;   int room, the words allocated
DATA    =       8               ;   int *data, or NULL while room is 0
VECSIZE =       12              ; }

; A vector starts with every field 0.  vector.a exports VECADD(R3 = v, R4 = x),
; which appends x, and VECFREE(R3 = v), which frees the data of a used vector.
