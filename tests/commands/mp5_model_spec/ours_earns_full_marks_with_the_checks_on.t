Only a submission that passes every case gives a status of 0.

    $ cd "$ROOT/programs"
    $ hawk test --check mp5-spec/model.spec mp5
    mp5: 100/100 points[...]
    ...
