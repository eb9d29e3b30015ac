The C is compiled as it is printed. A warning or a finding on the Hawk's side would show here too.

    $ sh compare_idioms.sh "$ROOT/docs/guide.md"
    43 statements tried
