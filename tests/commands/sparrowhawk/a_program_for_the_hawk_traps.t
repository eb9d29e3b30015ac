With the Hawk's monitor it does not even start, and the advice is to link again.

    $ smal for_the_hawk.a && hawklink for_the_hawk.o
    $ hawk run --max-steps 1M --sparrowhawk link.o 2>&1 | grep -o 'link again with.*sparrowhawk'
    link again with hawklink --sparrowhawk

With the right monitor, the program's own instruction is reported, and there is no such advice.

    $ hawklink --sparrowhawk for_the_hawk.o
    $ hawk run --max-steps 1M --sparrowhawk link.o 2>errors

    Instruction Trap.  Trap PC = #00001002
    [status 2]
    $ grep 'link again' errors
    [status 1]
