The two programs take turns under one name, and only the heading differs.

    $ cp sets_tsv.a main.a
    $ hawk run --profile main.a 2>&1 | sed -n '2,/start/p' >plain
    $ cp sets_cyc.a main.a
    $ hawk run --profile main.a 2>&1 | sed -n '2,/start/p' | diff plain -
    $ hawk run --profile main.a
    2> Profile: [...](CYC was set or overflowed, and reads 101)[...]
    2> ...
