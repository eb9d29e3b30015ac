TIMES multiplies R4 by R5. The line is shown as it is typed, and then printed.

    $ hawk run --max-steps 100k --display 5x40 --type 'kline\n' routines_of_2004.a
    0000002A -4 7klineline 40
