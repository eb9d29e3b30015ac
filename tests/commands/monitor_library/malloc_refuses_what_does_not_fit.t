No size wraps round, and the heap keeps its distance from the stack.

    $ hawk run --max-steps 50M asks_too_much.a
    0 0 0 0 0 18404
