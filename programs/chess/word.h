; word.h -- the latest word of the input, as words.a leaves it.

MAXKEPT =       20              ; characters kept of a word; a multiple of 4
NOTNUMBER =     -1              ; the value of a word that is not all digits
HUGE    =       10000           ; the value of every number from here up

; struct word {
LINE    =       0               ;   int line      where it is, from 1
LENGTH  =       4               ;   int length    0 at the end of the file
VALUE   =       8               ;   int value
TEXT    =       12              ;   char text[]   its start, safe to print,
TAIL    =       TEXT+MAXKEPT    ;                 then "..." if there is more
WORDSIZE =      TAIL+4          ; }

        COMMON  WORD,WORDSIZE
