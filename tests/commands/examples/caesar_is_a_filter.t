It leaves alone the characters on either side of each alphabet.

    $ echo 'Veni, @AZ[ `xyz{' | hawk run "$ROOT/programs/examples/caesar.a" --in - --out -
    Yhql, @DC[ `abc{
