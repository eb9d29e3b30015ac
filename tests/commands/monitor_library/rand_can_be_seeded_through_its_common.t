This is the first number of the generator in the C standard's example.

    $ hawk run --max-steps 50M seeds_rand.a
    16838
