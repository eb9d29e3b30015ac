A fifth source costs only the case about files.

    $ cp -R second extra
    $ cp extra/main.a extra/old.a
    $ hawk test --format csv "$ROOT/programs/mp5-spec/mp5.spec" extra | tail -n 1 | cut -d, -f1-5
    extra,95,100,-5,5

Without one of the four, nothing is run.

    $ cp -R second renamed
    $ mv renamed/command.a renamed/editor.a
    $ hawk test "$ROOT/programs/mp5-spec/mp5.spec" renamed
    renamed: 0/100 points, 0 of 22 cases
      FAIL  has no sources but main.a, rules.a, init.a and command.a (-5/0)
            [...]error: command.a is missing; the submission has editor.a[...]
    ...
    [status 1]
