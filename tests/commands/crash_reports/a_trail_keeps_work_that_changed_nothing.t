A routine that works on a value is on its trail, even if the value comes back the same.

    $ sh why.sh returns_its_first_field_by_lea.a
    PUTAT was given column = 1 and row = 4128; the display has 80 columns and 24 rows, counted from 0.
    The argument `row`, in R4, was 4128, which looks like the address of PLACE. It came from, latest first:
        returns_its_first_field_by_lea.a:12  MOVE R4,R3     copies it from R3
        returns_its_first_field_by_lea.a:11  JSR R1,ROWOF   ROWOF leaves it in R3
        returns_its_first_field_by_lea.a:18  LEA R3,R3,ROW  sets R3 to #001020 (the address of PLACE)
    returns_its_first_field_by_lea.a:18:9: note: this gives the address of a field, and not the word that is stored there; to get the word, write LOAD
    ROWOF:  LEA     R3,R3,ROW
            ^~~~~~~~~~~~~~~~~

A small number that is used as a pointer is no index out of range, so its last test is not in doubt.

    $ sh why.sh frees_its_count.a
    FREE was given block = 4.
    The argument `block`, in R3, was 4, which looks like a small number. It came from:
        frees_its_count.a:7  LIS R3,4  sets R3 to 4
