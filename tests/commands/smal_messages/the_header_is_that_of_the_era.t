monitor.h is suggested only to a program that needs it in any case.

    $ smal modern_names.a
    2> modern_names.a:3:3: error: 'PUTS' is not defined; add USE "stdio.h" at the top of the file
    2> W PUTS
    2>   ^~~~
    2> modern_names.a:4:3: error: 'EXIT' is not defined; add USE "stdlib.h" at the top of the file
    2> W EXIT
    2>   ^~~~
    [status 1]
    $ smal older_names.a
    2> older_names.a:3:3: error: 'PUTS' is not defined; add USE "monitor.h" at the top of the file
    2> W PUTS
    2>   ^~~~
    [status 1]
    $ smal oldest_names.a
    2> oldest_names.a:3:9: error: 'PDSPST' is not defined; add USE "monitor.h" at the top of the file
    2> LOAD R1,PDSPST
    2>         ^~~~~~
    [status 1]
