The image is link.o unless -o names it, and -d adds a map.

    $ smal -L main.a
    $ hawklink main.o && ls link.*
    link.dbg
    link.o
    $ hawklink -d -o v1.2 main.o && ls v1*
    v1.2.d
    v1.2.dbg
    v1.2.o
    $ hawklink main.o -o out.o && cmp out.o link.o
    $ grep RUNUSED v1.2.d
    	RUNUSED	=#00010070
