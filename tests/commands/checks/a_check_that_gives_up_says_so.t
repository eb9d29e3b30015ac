With no debug table, or no source, some checks cannot look.

    $ smal changes_r8.a && hawklink changes_r8.o && rm changes_r8.a
    $ hawk run --check link.o 2>&1 | grep 'note: this source'
    [...]: note: this source cannot be read, or has changed, so [...] cannot look at it
    $ rm *.dbg
    $ hawk run --check link.o 2>&1 | grep 'debug table'
    hawk: note: this program has no debug table, so only some of the checks can look at it; [...]

Nor can they after a lost return, if the program goes on.

    $ hawk run --check --json --max-steps 10k lost_for_long.a 2>said | sed -n '/"notices"/,/]/p'
      "notices": [
        {
          "message": "the program lost its way here, so the checks have stopped looking at all but endless loops",
          "file": "lost_for_long.a",
          "line": 10,
          "address": [...]
        }
      ]
    $ grep -c 'lost_for_long.a:10:9: note: the program lost its way here' said
    1

They keep only so many findings, and so many calls.

    $ hawk run --check many_faults.a 2>&1 | grep -c '\[null-pointer\]'
    100
    $ hawk run --check many_faults.a 2>&1 | grep 'more than'
    many_faults.a:[...]: note: there are more than 100 findings, so this one and any later are not given
    $ hawk run --check deep_calls.a 2>&1 | grep 'note:'
    deep_calls.a:[...]: note: calls were nested too deeply for the outermost to be remembered, so from here their returns are not checked
