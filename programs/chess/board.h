; board.h -- the position, which parse.a fills in for page.a and draw.a.

MAXDIMENSION =  64

; A piece is colour*TYPES + type, which is also the order of Unicode's chessmen:
; white before black, and king, queen, rook, bishop, knight, pawn within each.
TYPES   =       6
EMPTY   =       -1              ; in place of a piece

; struct square {
PIECE   =       0               ;   int piece
FROMLINE =      4               ;   int fromline  the line that put it there
SQUARESHIFT =   3
SQUARESIZE =    1<<SQUARESHIFT  ; }

; struct board {
DIMENSION =     0               ;   int dimension
SQUARES =       4               ;   struct square squares[], row after row
BOARDSIZE =     SQUARES+(MAXDIMENSION*MAXDIMENSION*SQUARESIZE)  ; }

        COMMON  BOARD,BOARDSIZE
