The profile is that of a plain run.

    $ hawk run --profile recursion.a 2>plain
    $ hawk debug -x back_and_forth.script --profile recursion.a 2>debugged >/dev/null
    $ diff plain debugged
