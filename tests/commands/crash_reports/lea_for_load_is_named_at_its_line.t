An address is taken for a number, for a pointer and for a routine.

    $ sh why.sh lea_for_row.a
    PUTAT was given column = 0 and row = 4116; the display has 80 columns and 24 rows, counted from 0.
    The argument `row`, in R4, was 4116, which looks like the address of ROW. It came from:
        lea_for_row.a:10  LEA R4,ROW  sets R4 to #001014 (the address of ROW)
    lea_for_row.a:10:9: note: this gives the address of ROW, and not the word that is stored there; to get the word, write LOAD R4,ROW in place of LEA or LIL
            LEA     R4,ROW
            ^~~~~~~~~~~~~~
    $ sh why.sh lea_for_index.a
    The pointer, in R4, was #0502D0. It came from, latest first:
        lea_for_index.a:13  ADDSL R4,R3,2  makes R4 #0502D0, from #010098 and #010070
        lea_for_index.a:11  LIL R4,INDEX   sets R4 to #010098 (the address of INDEX)
    lea_for_index.a:11:9: note: this gives the address of INDEX, and not the word that is stored there; to get the word, follow it with LOADS R4,R4
            LIL     R4,INDEX
            ^~~~~~~~~~~~~~~~
    $ sh why.sh lea_for_pointer.a
    The pointer, in R3, was #001010, which looks like the address of PTABLE. It came from:
        lea_for_pointer.a:10  LEA R3,PTABLE  sets R3 to #001010 (the address of PTABLE)
    lea_for_pointer.a:10:9: note: this gives the address of PTABLE, and not the word that is stored there; to get the word, write LOAD R3,PTABLE in place of LEA or LIL
            LEA     R3,PTABLE
            ^~~~~~~~~~~~~~~~~
    $ sh why.sh lea_for_routine.a
    The jump at lea_for_routine.a:10 took its target from R1, which held #001010, which looks like the address of PPUTS. It came from:
        lea_for_routine.a:9  LEA R1,PPUTS  sets R1 to #001010 (the address of PPUTS)
    lea_for_routine.a:9:9: note: this gives the address of PPUTS, and not the word that is stored there; to get the word, write LOAD R1,PPUTS in place of LEA or LIL
            LEA     R1,PPUTS
            ^~~~~~~~~~~~~~~~

For a field, the line at fault is the LEA, and not the one that found the record.

    $ sh why.sh lea_for_field.a
    The pointer, in R3, was #030048. It came from, latest first:
        lea_for_field.a:12  ADD R3,R3,R4  makes R3 #030048, from #01FFD4 and #010074
        lea_for_field.a:11  LEA R4,R4,4   sets R4 to #010074 (the address of RECORD plus 4)
    lea_for_field.a:11:9: note: this gives the address of a field, and not the word that is stored there; to get the word, write LOAD
            LEA     R4,R4,4
            ^~~~~~~~~~~~~~~
