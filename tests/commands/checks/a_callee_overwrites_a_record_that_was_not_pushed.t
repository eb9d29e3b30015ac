The store is blamed, and a note shows the call where the push is missing.

    $ hawk run --check callee_overwrites.a 2>errors
    [status 4]
    $ grep ' error: ' errors
    callee_overwrites.a:17:9: error: [...] [return-address]
    $ grep ARSIZE errors
    callee_overwrites.a:14:9: note: add ARSIZE to R2 before this call
