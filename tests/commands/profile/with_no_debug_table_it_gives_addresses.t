Routines are named by address, and lines by their instructions.

    $ smal recursion.a && rm recursion.dbg
    $ hawk run --profile recursion.o 2>all
    $ sh routines.sh <all
    #00000C own 19 inclusive 19 calls 3
    (start) own 4 inclusive 23 calls 1
    $ grep -o '#00000E: .*' all
    #00000E: BEQ     #00001C
