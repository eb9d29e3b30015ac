Findings are in the usual form, in the order of their lines.

    $ hawk style ugly.a
    2> ugly.a:1: warning: this file has no TITLE; start it with one that says what it is [missing-title]
    2> ugly.a:2:4: warning: tabs are mixed with spaces here and on later lines; use one or the other throughout [mixed-tabs]
    2> USE     "hawk.h"
    2>    ^~~~~
    2> ugly.a:6:1: warning: the routine MAIN has no header comment; say what it does, is given, returns and uses [uncommented-routine]
    2> MAIN:   STORES  R1,R2
    2> ^~~~~
    2> ugly.a:6:8: warning: the 27 instructions from here to line 32 have no comment; say what each group of them does [uncommented-code]
    2> MAIN:   STORES  R1,R2
    2>         ^~~~~~~~~~~~~
    2> ugly.a:7:1: warning: this operation is in the column of the labels; hawk fmt aligns the columns [ragged-columns]
    2> STORE   R8,R2,4
    2> ^~~~~
    2> ugly.a:7:14: warning: this offset from R2 is a bare number; give the field of the activation record a name [bare-offset]
    2> STORE   R8,R2,4
    2>               ^
    2> ugly.a:24:13: warning: this offset from R2 is a bare number; give the field of the activation record a name [bare-offset]
    2> LOAD    R8,R2,4
    2>               ^
    2> ugly.a:26:1: warning: the routine NEXT has no header comment; say what it does, is given, returns and uses [uncommented-routine]
    2> NEXT:   BITTST  R3,0
    2> ^~~~~
    2> ugly.a:34:81: warning: this line is 226 columns wide; keep within 80 [long-line]
    2> STOP: ASCII "    STOP",0 ;xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx...
    2>                                                                                 ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    [status 1]

Rules can be left out, in one list or several.

    $ sh findings.sh --no-rule missing-title,long-line --no-rule=bare-offset ugly.a
    ugly.a:2 mixed-tabs
    ugly.a:6 uncommented-routine
    ugly.a:6 uncommented-code
    ugly.a:7 ragged-columns
    ugly.a:26 uncommented-routine
    $ hawk style --no-rule long-line,titles ugly.a
    2> hawk: error: --no-rule long-line,titles: there is no rule 'titles'; the rules are missing-title, long-line, mixed-tabs, ragged-columns, uncommented-routine, uncommented-code, bare-offset, unused-label, unused-import, unreachable-code
    [status 1]

Formatting mends the layout.

    $ hawk fmt --write ugly.a
    $ sh findings.sh ugly.a | cut -d ' ' -f 2 | sort -u
    bare-offset
    long-line
    missing-title
    uncommented-code
    uncommented-routine
