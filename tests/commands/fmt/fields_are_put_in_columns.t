The file itself is not touched.

    $ cp untidy.a before.a
    $ hawk fmt untidy.a
    ; Each kind of line, out of place.
            TITLE   it's all ; the title
            USE     "hawk.h"
    SIZE    =       4               ; bytes
            ; a remark
    ALONGERLABEL: LIS R3 , 1        ; blanks within the operands are kept
                                    ; and this runs on
    AGAIN:  ; a label's remark
            IF      SIZE>2
              ADDSI   R3,1
            ELSE
              NOP
            ENDIF
            .WEAK   LIMIT = 9

            ASCII   "a long string, with ; in it"   ; pushes the comments
            B       0                               ; along

            B       1             ; so long a comment that it needs room on its left
            B       2             ; and its neighbour
            END
    what follows   is not read
    $ cmp untidy.a before.a

Standard input will do.

    $ echo 'X: B 1;one' | hawk fmt -
    X:      B       1               ;one
