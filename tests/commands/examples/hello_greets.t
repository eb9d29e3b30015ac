The first program of the tutorial.

    $ hawk run --max-steps 10M "$ROOT/programs/examples/hello.a"
    Hello, world!
