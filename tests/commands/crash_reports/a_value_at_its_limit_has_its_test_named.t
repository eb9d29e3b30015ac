The branch that let a bad value through is named, if its compare found the two equal.

    $ sh why.sh one_row_too_many.a
    PUTAT was given column = 0 and row = 24; the display has 80 columns and 24 rows, counted from 0.
    The argument `row`, in R4, was 24. It came from, latest first:
        one_row_too_many.a:11  MOVE R4,R8  copies it from R8
        one_row_too_many.a:14  ADDSI R8,1  makes R8 24, from 23 (the last of 24 times)
        one_row_too_many.a:9   CLR R8      sets R8 to 0
    one_row_too_many.a:16:9: note: `CMPI R8,24` found 24 equal to its limit, and so this branched; should that value have been let through?
            BLE     MORE
            ^~~~~~~~~~~~
    The loop from one_row_too_many.a:10 to one_row_too_many.a:16 was under way, and had gone round 24 times.
    It would end if `BLE MORE` at one_row_too_many.a:16 did not branch, but so far that always does.
        The branch tests the flags from `CMPI R8,24` at one_row_too_many.a:15.
        R8 changes: it was 23, and then 24. It came from:
            one_row_too_many.a:14  ADDSI R8,1  makes R8 24, from 23 (the last of 24 times)
            one_row_too_many.a:9   CLR R8      sets R8 to 0
    $ hawk run --json one_row_too_many.a 2>/dev/null | grep -A3 '"limit_test": {'
            "limit_test": {
              "message": "`CMPI R8,24` found 24 equal to its limit, and so this branched; should that value have been let through?",
              "file": "one_row_too_many.a",
              "line": 16,

It is so for an index in the record too.

    $ sh why.sh one_field_too_far.a | grep note
    one_field_too_far.a:17:9: note: `CMPI R3,2` found 2 equal to its limit, and so this branched; should that value have been let through?

A count is rightly at its limit when its loop ends.

    $ sh why.sh row_after_its_loop.a
    PUTAT was given column = 0 and row = 24; the display has 80 columns and 24 rows, counted from 0.
    The argument `row`, in R4, was 24. It came from, latest first:
        row_after_its_loop.a:14  MOVE R4,R8  copies it from R8
        row_after_its_loop.a:10  ADDSI R8,1  makes R8 24, from 23 (the last of 24 times)
        row_after_its_loop.a:9   CLR R8      sets R8 to 0

An index that reaches the 0 at a table's end is followed, and not the 0.

    $ sh why.sh past_its_names.a
    The pointer, in R3, was 0, a null pointer. It came from, latest first:
        past_its_names.a:9  LOADS R3,R3    loads 0, and no address, from PLACES+4 at past_its_names.a:13, through R3
        past_its_names.a:8  ADDSL R3,R4,2  makes R3 #001014, from 1 and #001010
        past_its_names.a:6  LIS R3,1       sets R3 to 1
