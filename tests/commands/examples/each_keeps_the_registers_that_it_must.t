The script has the expectations.

    $ for name in hello ascii pascal hanoi roots interrupt primes heap exceptions; do
    >     hawk debug -x registers.script "$ROOT/programs/examples/$name.a" >/dev/null || echo $name
    > done
