; monitor-data.inc -- the devices, and the monitor's #70 bytes of RAM

DISPLAY         = #FF000000
DISPLAYROWS     = 0                     ; fields of DISPLAY
DISPLAYCOLUMNS  = 4
FIRSTCELL       = DISPLAY+#100          ; one byte a cell, row after row

KEYBOARD        = #FF100000             ; its first word is the key
KEYSTATUS       = 4                     ; field of KEYBOARD
KEYREADY        = 0                     ; bit of KEYSTATUS

; These words get their values when the program is loaded, so running it again
; from address 0 finds them as they were left.

        INT     RANDNEXT
        COMMON  RANDNEXT,4
.       =       RANDNEXT
        W       17              ; the seed of RAND

        INT     TERMINFO,TERMSIZE
        INT     EXBUSTR,EXINSTR,EXEPRIV,EXECOPR
        COMMON  MONITOR_RAM,#6C
.       =       MONITOR_RAM

TERMINFO:
TERMSIZE =      TERMINFO
ROWS:   W       0               ; the size of the display
COLUMNS:
        W       0
CURSOR: W       FIRSTCELL       ; address of the next cell to be written
CELLSEND:
        W       FIRSTCELL       ; address just past the last cell
LINESTART:
        W       0               ; the buffer that GETS is filling
HEAPLOW:
        W       UNAVAIL-4       ; the lowest word of the heap

; the hooks: exceptions that traps throw (see exceptions.h)
EXBUSTR:
        W       0
EXINSTR:
        W       0
EXEPRIV:
        W       0
EXECOPR:
        W       0

; The remaining 17 words are the stack for traps and failure reports, which must
; work whatever R2 holds.
SAFESTACK:
