The reader takes one line, sends the signal, and only then reads on. All that is left is what the pipe held, and one short slice.

    $ cat >rest.sh <<'END'
    > sh -c 'echo $$ >pid; exec "$@" 2>&1' sh "$@" | { read -r line; kill "$(cat pid)"; wc -l; }
    > END
    $ test "$(sh rest.sh hawk run --trace spins.a --in /dev/null 2>/dev/null)" -lt 30000
    $ echo continue >script
    $ test "$(sh rest.sh hawk debug -x script --trace spins.a --in /dev/null 2>/dev/null)" -lt 30000

The run also stops soon after the reader has gone.

    $ hawk run --trace --json spins.a --in /dev/null 2>&1 >outcome | head -n 1 >first
    $ test "$(grep -o '"steps": *[0-9]*' outcome | head -n 1 | tr -dc 0-9)" -lt 30000
