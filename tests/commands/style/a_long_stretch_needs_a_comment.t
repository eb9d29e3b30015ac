Twenty instructions may go without one, but not twenty-one.  A ruled line does not help.

    $ { printf ' TITLE t\n USE "hawk.h"\n'; yes ' CLR R3
    >  NOT R3' | head -n 20; } >twenty.a
    $ hawk style twenty.a
    $ { cat twenty.a; printf '; -----\n NOP\n'; } >more.a
    $ hawk style more.a
    2> more.a:3:2: warning: the 21 instructions from here to line 24 have no comment; say what each group of them does [uncommented-code]
    2>  CLR R3
    2>  ^~~~~~
    [status 1]

Data and tables need none.

    $ { cat twenty.a; yes ' W 1' | head -n 30; echo '; a table'; yes ' ROL R3' | head -n 32; } >table.a
    $ hawk style table.a
