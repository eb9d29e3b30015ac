Each of the two returns its own initial.

    $ cp 2004.inc era.inc && hawk run --max-steps 100k --display 5x40 own_routines.a

      tp
    $ cp 2011.inc era.inc && hawk run --max-steps 100k --display 5x40 own_routines.a

      tp
    $ cp today.inc era.inc && hawk run --max-steps 100k --display 5x40 own_routines.a

      tp
