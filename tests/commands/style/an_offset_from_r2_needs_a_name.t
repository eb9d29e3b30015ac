That holds under any name for R2.

    $ sh findings.sh offsets.a
    offsets.a:9 bare-offset
    offsets.a:10 bare-offset
    offsets.a:11 bare-offset
    offsets.a:12 bare-offset

A program that stands alone may use R2 as it likes.

    $ printf '%s\n' ' TITLE t' ' USE "hawk.h"' ' LIL R2,#10000' ' LOAD R3,R2,4' >own.a
    $ hawk style own.a
