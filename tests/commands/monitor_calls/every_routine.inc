; Calls every routine, along each of its paths.  The test measures each call, and
; overwrites R3 to R14 before it, apart from the arguments.  R15 is 1 while the
; display may scroll.  The keys are "ab" LF "cd" BS LF "k".
        USE     "call.inc"
        INT     MAIN
        COMMON  BUFFER,256

        MACRO   BELOW_THE_DISPLAY
          CALL  PUTAT,0,23
          CALL  PUTCHAR,LF
          CALL  PUTCHAR,LF
        ENDMAC

TEXT:   ASCII   "text",0
LINE:   ASCII   "text",LF,0
        ALIGN   4

MAIN:   LIW     R2,#18000

        CALL    PUTCHAR,'x'
        CALL    PUTAT,3,3
        CALL    PUTCHAR,BS
        CALL    PUTCHAR,HT
        CALL    PUTCHAR,LF
        CALL    PUTCHAR,VT
        CALL    PUTCHAR,FF
        CALL    PUTCHAR,CR
        CALL    PUTCHAR,ESC
        CALL    PUTSTR,TEXT
        CALL    PUTSTR,LINE
        CALL    PUTS,TEXT
        CALL    PUTS,LINE
        CALL    PUTAT,79,23
        CALL    DSPINI
        CALL    PUTHEX,#ABCDEF,12
        CALL    PUTHEX,#AB,0
        CALL    DSPHX,#ABCDEF
        CALL    PUTDEC,-7,5
        CALL    PUTDEC,123,0
        CALL    PUTDEC,#80000000,0
        CALL    PUTDECU,-1,12
        CALL    PUTDECU,0,0

        CALL    GETS,BUFFER
        CALL    GETS,BUFFER
        CALL    GETCHAR

        CALL    TIMES,-3,-1000
        CALL    TIMESU,3,1000
        CALL    __OLD_TIMES,,6,7
        CALL    DIVIDEU,1000,7
        CALL    DIVIDEU,1000,0
        CALL    DIVIDE,1000,,7
        CALL    RAND
        CALL    FTOI,#C0300000

        CALL    MALLOC,8
        CALL    FREE
        CALL    MALLOC,80
        CALL    FREE
        CALL    MALLOC,8
        CALL    MALLOC,-1

        CALL    STRLEN,TEXT
        CALL    STRCMP,TEXT,TEXT
        CALL    STRCMP,TEXT,LINE
        CALL    STRCPY,BUFFER,TEXT
        CALL    STRNCPY,BUFFER,TEXT,3
        CALL    STRCAT,BUFFER,TEXT
        CALL    STRNCAT,BUFFER,TEXT,3

        CALL    READBYTE
        CALL    WRITEBYTE,'x'
        CALL    WRITESTR,TEXT
        CALL    WRITEDEC,-123
        CALL    ERRORBYTE,'x'
        CALL    ERRORSTR,TEXT
        CALL    ERRORDEC,-123
        CALL    SETRESULT,0

        LIS     R15,1
        BELOW_THE_DISPLAY
        CALL    PUTCHAR,'x'
        BELOW_THE_DISPLAY
        CALL    PUTSTR,LINE
        BELOW_THE_DISPLAY
        CALL    PUTS,TEXT
        BELOW_THE_DISPLAY
        CALL    PUTDEC,7,5
        BELOW_THE_DISPLAY
        CALL    PUTHEX,7,5

        LIL     R1,EXIT
        JSRS    R1,R1
