That takes seven moves.

    $ hawk run --max-steps 10M "$ROOT/programs/examples/hanoi.a"
    A -> C
    A -> B
    C -> B
    A -> C
    B -> A
    B -> C
    A -> C
