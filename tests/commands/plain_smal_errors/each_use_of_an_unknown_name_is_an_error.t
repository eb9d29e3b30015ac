Without hawk.h, every faulty line is reported, as the recorded cases require.

    $ smal unknown_names.a
    2> unknown_names.a:3:17: error: 'NONE' is not defined
    2>         W       NONE
    2>                 ^~~~
    2> unknown_names.a:5:17: error: 'NONE' is not defined
    2>         W       NONE
    2>                 ^~~~
    2> unknown_names.a:6:9: error: 'FROB' is not an instruction, a directive or a macro
    2>         FROB
    2>         ^~~~
    2> unknown_names.a:7:9: error: 'FROB' is not an instruction, a directive or a macro
    2>         FROB
    2>         ^~~~
    [status 1]
    $ smal absent_header.a
    2> absent_header.a:3:17: error: cannot find the file 'absent.h'
    2>         USE     "absent.h"
    2>                 ^~~~~~~~~~
    2> absent_header.a:5:17: error: 'NONE' is not defined
    2>         W       NONE
    2>                 ^~~~
    [status 1]
