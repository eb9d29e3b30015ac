Its BR may be conditional, and its R2 is no stack pointer.

    $ printf '%s\n' ' MACRO BR =to' ' B 1,to' ' ENDMAC' ' MACRO LOAD =a,=b,=c' ' B a,b,c' ' ENDMAC' 'R2 = 2' >cpu.h
    $ printf '%s\n' ' TITLE t' ' USE "cpu.h"' '. = 0' 'START:' ' BR END' ' LOAD 1,R2,4' 'SPARE:' ' BR END' 'END:' >other.a
    $ sh findings.sh other.a
    other.a:7 unused-label
