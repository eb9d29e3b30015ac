When a word of a string is taken for an address, the trail goes on with the pointer that led to the string.

    $ hawk run text_for_table.a 2>&1 >/dev/null | grep -A3 '^The argument'
    The argument `string`, in R3, was #756E6556, which looks like the text `Venu`. It came from, latest first:
        text_for_table.a:8  LOADS R3,R8    loads #756E6556 from FIRST, which holds bytes and not an address, through R8
        text_for_table.a:7  LOAD R8,NAMES  loads #001018 (the address of FIRST) from NAMES
        That word was assembled at text_for_table.a:14.

A pointer that walks on to a saved register is followed home, though the run does not crash.

    $ hawk run --check walks_over_record.a 2>&1 >/dev/null | grep -A4 '^The pointer'
    The pointer that the checks found at fault at walks_over_record.a:15, in R8, was #010078. It came from, latest first:
        walks_over_record.a:17  ADDSI R8,4     makes R8 #010078, from #010074
        walks_over_record.a:14  MOVE R8,R3     copies it from R3
        walks_over_record.a:10  JSR R1,SUM     passes it to SUM in R3
        walks_over_record.a:8   LEA R3,R2,ROW  sets R3 to #010074 (an address on the stack)
