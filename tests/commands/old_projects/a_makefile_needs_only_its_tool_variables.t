The program is linked with our monitor, and then with the project's own.

    $ cp greeting.a project/main.a && cd project
    $ MAKEFLAGS= make -s smal=smal hawklink=hawklink hawk='hawk run'
    h
    hhhh
    $ grep RMAIN link.d
    	RMAIN	=#00001000

The original tools left no debug tables.

    $ rm *.dbg
    $ hawk run own.o
    hhhh
    $ hawk run --no-monitor monitor.o main.o
    hhhh
