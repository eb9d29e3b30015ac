Only a submission that passes every case gives a status of 0.  Ours does so with the checks on.

    $ hawk test --check "$ROOT/programs/mp5-spec/mp5.spec" "$ROOT/programs/mp5"
    [...]mp5: 100/100 points[...]
    ...

The second solution wraps at the edges, centres the other way, reads the keyboard first, takes all
waiting keys and works only at 24x80.

    $ hawk test "$ROOT/programs/mp5-spec/mp5.spec" second
    second: 100/100 points[...]
    ...
