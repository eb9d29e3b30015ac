Each command and option takes its own kinds of file.

    $ mkdir work && cd work
    $ mkdir mine && touch 'my life.a' my.o my.spec my.txt
    $ bash ../complete.bash smal32 my
    my life.a
    $ bash ../complete.bash hawklink -d m
    mine
    my.o
    $ bash ../complete.bash hawk run --check my.
    my.o
    $ bash ../complete.bash hawk test my.
    my.spec
    $ bash ../complete.bash hawk run --keys my.t
    my.txt
    $ bash ../complete.bash hawk run --keys = my.t
    my.txt
    $ bash ../complete.bash hawk -U m
    mine
    $ bash ../complete.bash hawk run --max-steps m
