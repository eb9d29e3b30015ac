There is one error, at the first use, and a note at the label that should have been exported.

    $ cd missing_int
    $ smal -L main.a && smal -L rules.a && smal -L other.a
    $ hawklink main.o rules.o other.o
    2> main.a:7:17: error: main.o uses RULES, but no module exports it
    2>         W       RULES
    2>                 ^~~~~
    2> rules.a:3:1: note: rules.o defines RULES but does not export it; add INT RULES
    2> RULES:  W       2
    2> ^~~~~
    2> other.a:5:17: note: other.o uses it too
    2>         W       RULES+4
    2>                 ^~~~~
    [status 1]

Without the debug tables, the label cannot be found.

    $ rm *.dbg
    $ hawklink main.o rules.o
    2> main.o: error: main.o uses RULES, but no module exports it
    2> note: the module that defines RULES needs INT RULES, and must be linked too
    [status 1]
