The checks remember 131,071 calls, which is MAIN and 131,070 more.

    $ printf 'DEPTH = 131070\nUSE "deep_return.a"\n' > deep.a
    $ hawk run --check --ram 1M deep.a 2>&1 | grep 'note: calls\|error\|warning'
    deep_return.a:21:9: error: this changes R8, which DOWN must give back to its caller unchanged; save it on entry, and load it again before returning [saved-register]

With one more, they still find the fault in the inner calls, and say that the outer ones are not checked.

    $ printf 'DEPTH = 131071\nUSE "deep_return.a"\n' > deep.a
    $ hawk run --check --ram 1M deep.a 2>&1 | grep 'note: calls\|error\|warning'
    deep_return.a:21:9: error: this changes R8, which DOWN must give back to its caller unchanged; save it on entry, and load it again before returning [saved-register]
    deep_return.a:23:9: note: calls were nested too deeply for the outermost to be remembered, so from here their returns are not checked

A backtrace in JSON has its 500 innermost and 500 outermost levels, and counts the rest.

    $ printf 'DEPTH = 99999\nUSE "deep_return.a"\n' > deep.a
    $ hawk run --json --max-steps 9000 deep.a 2>/dev/null >outcome
    [status 3]
    $ grep -c '"routine"' outcome
    1000
    $ grep '"routine"' outcome | uniq -c | awk '{ print $1, $3 }'
    998 "DOWN",
    1 "MAIN",
    1 "STARTUP",
    $ grep backtrace outcome
      "backtrace": [
      "backtrace_omitted": 790,
