A run of dead code has one finding.

    $ sh findings.sh dead.a
    dead.a:5 unused-import
    dead.a:15 unreachable-code
    dead.a:20 unreachable-code
    dead.a:23 unreachable-code
    dead.a:25 unused-label
    dead.a:26 unused-label

A module that exports nothing is entered at its top, or has routines for a spec to call.

    $ printf '%s\n' ' TITLE t' ' USE "hawk.h"' 'START: CLR R3' 'SPARE: JUMPS R1' 'TWICE: JUMPS R1' >bare.a
    $ sh findings.sh bare.a
    bare.a:4 unused-label
