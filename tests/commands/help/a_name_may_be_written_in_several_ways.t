Case does not matter, an alias leads to its routine, and a name may be copied from a message.

    $ for name in addsi Putat dspat TIMESU rf '[leak]' LEAK -Wprecedence '[-Wprecedence]' weak; do
    >     hawk help "$name" | head -1
    > done
    ADDSI (instruction, from hawk.h)
    PUTAT (monitor routine, from stdio.h)
    PUTAT (monitor routine, from stdio.h)
    TIMES (monitor routine, from stdlib.h)
    R15 (symbol, from hawk.h)
    leak (run-time check)
    leak (run-time check)
    precedence (warning)
    precedence (warning)
    .WEAK (directive)

A name with several meanings gives each, and first the one that is spelt as it was typed.

    $ hawk help sub | grep '^[^ ]'
    SUB (instruction, from hawk.h)
    SUB (symbol, from ascii.h)
    $ hawk help test | grep '^usage\|^TEST'
    usage: hawk test [OPTIONS] SPEC SUBMISSION...
    TEST (instruction, from hawk.h)
    $ hawk help TEST | grep '^usage\|^TEST'
    TEST (instruction, from hawk.h)
    usage: hawk test [OPTIONS] SPEC SUBMISSION...

A subcommand has its usage, and a command of the debugger its summary.

    $ hawk run --help >usage
    $ hawk help run | diff usage -
    $ hawk help finish
    finish (command of the debugger)
      finish, fin              run until this routine returns
