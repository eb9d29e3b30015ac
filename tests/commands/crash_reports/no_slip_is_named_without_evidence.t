A number that was loaded for use as a number, and one that equals an address by chance.

    $ sh why.sh large_index.a
    The pointer, in R3, was #0EBC10. It came from, latest first:
        large_index.a:12  ADD R3,R3,R4   makes R3 #0EBC10, from #010070 and #0DBBA0
        large_index.a:10  LOAD R4,INDEX  loads #0DBBA0 from INDEX
        That word was assembled at large_index.a:17.
    $ sh why.sh row_by_chance.a
    PUTAT was given column = 0 and row = 4116; the display has 80 columns and 24 rows, counted from 0.
    The argument `row`, in R4, was 4116, which looks like the address of ROW. It came from:
        row_by_chance.a:10  LIL R4,#1014  sets R4 to #001014 (the address of ROW)

An address that has served as one was meant.

    $ sh why.sh pointer_for_row.a
    PUTAT was given column = 0 and row = 65648; the display has 80 columns and 24 rows, counted from 0.
    The argument `row`, in R4, was 65648, which looks like the address of ROW. It came from:
        pointer_for_row.a:7  LIL R4,ROW  sets R4 to #010070 (the address of ROW)
