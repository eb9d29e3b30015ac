The tutorial finds and mends it.

    $ hawk run --max-steps 10M "$ROOT/programs/examples/primes.a"
    2357111317192329313741434753596167717379838997
