The store is blamed, and a note shows the call where the push is missing.

    $ hawk run --check callee_overwrites.a
    2> callee_overwrites.a:17:9: error: this overwrites the word where F saved its return address; R2 must be moved past the activation record before each call [return-address]
    2> G:      STORES  R1,R2
    2>         ^~~~~~~~~~~~~
    2> callee_overwrites.a:14:9: note: add ARSIZE to R2 before this call
    2>         JSR     R1,G
    2>         ^~~~~~~~~~~~
    2> callee_overwrites.a:15:9: note: so this return goes to F+6, and not to the caller
    2>         LOADS   PC,R2
    2>         ^~~~~~~~~~~~~
    2>     #0  F at callee_overwrites.a:15
    2>     #1  MAIN at callee_overwrites.a:9
    2>     #2  STARTUP at <hawk>/monitor.a:[...]
    2> hawk: note: the program was stopped, as it would not have ended
    [status 4]
