None of the four routines copies what follows the zero.

    $ for routine in STRCPY STRNCPY STRCAT STRNCAT; do
    >     echo "ROUTINE = $routine" >routine.inc
    >     hawk run --max-steps 50M copies.a || exit
    > done
    four
    four
    four
    four
