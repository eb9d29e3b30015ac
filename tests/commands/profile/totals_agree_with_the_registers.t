They do so for a program that goes idle, one with interrupts, and ones that are cut short.

    $ sh totals_agree.sh "$ROOT/programs/mp5" --display 9x20 --type 'j xx '
    $ sh totals_agree.sh "$ROOT/programs/examples/interrupt.a" --type abc
    $ sh totals_agree.sh "$ROOT/programs/examples/hanoi.a" --check --max-steps 700
    $ sh totals_agree.sh "$ROOT/programs/examples/hanoi.a" --max-steps 0
