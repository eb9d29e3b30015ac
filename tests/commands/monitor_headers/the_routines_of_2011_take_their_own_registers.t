TIMES multiplies R4 by R5, DIVIDEU divides by R5, and PUTS adds no line feed.

    $ hawk run --max-steps 100k --display 5x40 routines_of_2011.a
    200 cells 8
