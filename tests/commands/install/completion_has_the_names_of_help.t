After `hawk help` come the names that it explains, in the case that they were begun in.

    $ bash complete.bash hawk help PUTD
    PUTDEC
    PUTDECU
    $ bash complete.bash hawk help addsr
    addsr
    addsru
    $ bash complete.bash hawk help stack-u
    stack-underflow

The rules of style come after --no-rule, also further along its list.

    $ bash complete.bash hawk style --no-rule long-line,unu
    long-line,unused-import
    long-line,unused-label
