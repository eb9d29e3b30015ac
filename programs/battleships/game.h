; game.h -- the records and constants that the files of battleships share.

; Squares are numbered in reading order, from A8 = 0 to H1 = 63.  So the low
; SIDEBITS bits of a number give its column, and the rest its line from the top.
SIDE    =       8
SIDEBITS =      3
SQUARES =       SIDE*SIDE
NOWHERE =       -1

ACROSS  =       1               ; steps from one square of a ship to the next
DOWN    =       SIDE

SEAMARK =       '.'             ; how squares look on the display
SHIPMARK =      'S'
HITMARK =       'H'
MISSMARK =      'M'

LAUNCHED =      0               ; what LAUNCH may say of a place for a ship
STICKSOUT =     1
BLOCKED =       2

; struct kind {
LENGTH  =       0               ;   int length       in squares
KINDNAME =      4               ;   char *name
KINDSIZE =      8               ; }
MAXLENGTH =     3

; struct ship {
KIND    =       0               ;   struct kind *kind
UNHIT   =       4               ;   int unhit        squares; 0 when it is sunk
SHIPSHIFT =     3               ; }                  its size is 1 << this
MAXSHIPS =      6

; struct cell {
SHIP    =       0               ;   struct ship *ship    or NULL
MARK    =       4               ;   char mark        what the enemy may see
CELLSHIFT =     3               ; }
CELLSIZE =      1<<CELLSHIFT

; struct navy {
NAME    =       0               ;   char *name       of its owner
CAPTION =       4               ;   char *caption    over its owner's grid
ENEMY   =       8               ;   struct navy *enemy
SECRET  =       12              ;   char secret      unlocks its owner's turns
AFLOAT  =       16              ;   int afloat       ships launched and not sunk
LATEST  =       20              ;   int latest       square bombed, or NOWHERE
SHIPS   =       24              ;   struct ship ships[MAXSHIPS]
GRID    =       SHIPS+(MAXSHIPS<<SHIPSHIFT)     ; struct cell grid[SQUARES]
NAVYSIZE =      GRID+(SQUARES<<CELLSHIFT)       ; }

; CELLOF reg,navy -- turn the square in reg into &navy->grid[square].
        MACRO   CELLOF reg,navy
          ADDSL   reg,navy,CELLSHIFT
          ADDI    reg,reg,GRID
        ENDMAC

; struct game {
GAMENAME =      0               ;   char *name
KINDS   =       4               ;   struct kind *kinds   one for each ship,
                                ;                        then a length of 0
NUMBER  =       8               ;   int number       seeds the random numbers
GAMESIZE =      12              ; }

        COMMON  GAME,GAMESIZE

; The display needed, and the rows of it that hold the dialogue.
MINROWS =       23
MINCOLUMNS =    80
ASKROW  =       18              ; the question
HOWROW  =       19              ; what may be typed
ANSWERROW =     20              ; what has been typed
FAULTROW =      21              ; what was wrong with the last answer
HELPROW =       22
