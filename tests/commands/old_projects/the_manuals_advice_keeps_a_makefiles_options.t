The two lines are taken from the README, and the page of commands has the same.

    $ grep -B1 '^    make -f' "$ROOT/README.md" >advice.sh
    $ grep -B1 '^    make -f' "$ROOT/docs/commands.md" | diff advice.sh -
    $ cp greeting.a with_options/main.a && cd with_options
    $ unset MAKEFLAGS MAKELEVEL; sh -e ../advice.sh
    smal32 -P 45 -U /no/such/lib/hawk -U headers/ -D main.a
    hawklink -d -o game main.o
    hawk run game.o
    h
    $ ls game.* main.d
    game.d
    game.dbg
    game.o
    main.d

A variable that is set only by default loses its folder too.

    $ echo 'hawklink ?= /no/such/bin/hawklink -d' >Makefile
    $ head -1 ../advice.sh | sh && cat local.mk
    hawklink ?= hawklink -d
