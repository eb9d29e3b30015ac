The outputs of the earlier link are removed.

    $ mkdir work && mv main.a work && cd work
    $ smal -L main.a
    $ hawklink -d main.o
    $ hawklink -d main.o gone.o
    2> gone.o: error: cannot read this file: No such file or directory
    [status 1]
    $ ls
    main.a
    main.dbg
    main.o
