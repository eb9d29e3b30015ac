Operations, operands and comments may each be ragged.

    $ hawk style ragged.a
    2> ragged.a:5:10: warning: this operation does not line up with line 4; hawk fmt aligns the columns [ragged-columns]
    2>          CLR    R4
    2>          ^~~
    2> ragged.a:9:13: warning: these operands do not line up with line 8; hawk fmt aligns the columns [ragged-columns]
    2>         ADD R3,R3,R3
    2>             ^~~~~~~~
    2> ragged.a:13:24: warning: this comment does not line up with line 12; hawk fmt aligns the columns [ragged-columns]
    2>         LIS     R4,2   ; two
    2>                        ^~~~~
    [status 1]

Tabs on one line and spaces on another are a mixture.

    $ sed 's/^.LEA/        LEA/' tabs.a >mixed.a
    $ hawk style mixed.a
    2> mixed.a:13:1: warning: this line has spaces where line 1 has a tab; use one or the other throughout [mixed-tabs]
    2>         LEA     R3,TEXT
    2> ^~~~~~~~
    [status 1]

Width is in columns: a tab has up to eight, an accented letter one, and a Chinese character two.

    $ printf ' TITLE t\n;%078dé   \n;%079dé\n;\t%072d\n;\t%073d\n;%078d漢\n' 0 0 0 0 0 >wide.a
    $ sh findings.sh wide.a
    wide.a:3 long-line
    wide.a:5 long-line
    wide.a:6 long-line

The way that a file was saved makes no difference.

    $ sh findings.sh ugly.a >plain
    $ mkdir saved
    $ sed 's/$/\r/' ugly.a | iconv -t UTF-16 >saved/ugly.a
    $ cd saved
    $ sh ../findings.sh ugly.a | diff ../plain -
