The monitor keeps nothing there that it needs for printing, or for the report of a bus trap.

    $ hawk run --max-steps 50M long_handler.a
    h
    Bus Trap.          Trap PC = #0000E000
                       Trap MA = #00000000 invalid addr
    2> ...
    [status 2]
