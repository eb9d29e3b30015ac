The trail goes through calls, and leaves out one that only saved the register.

    $ sh why.sh load_for_lea.a
    PUTS was given string = #706D6520 (the text ` emp`).
    The argument `string`, in R3, was #706D6520, which looks like the text ` emp`. It came from, latest first:
        load_for_lea.a:12  JSR R1,SAY   passes it to SAY in R3
        load_for_lea.a:11  MOVE R3,R8   copies it from R8
        load_for_lea.a:9   LOAD R8,MSG  loads #706D6520 (the text ` emp`) from MSG
        That word was assembled at load_for_lea.a:26.
    load_for_lea.a:9:9: note: LOAD gets the word that is stored at MSG, and not its address; write LEA R8,MSG
            LOAD    R8,MSG
            ^~~~~~~~~~~~~~

The same slip with an array and a routine.

    $ sh why.sh load_of_array.a
    The pointer, in R3, was 5, which looks like a small number. It came from, latest first:
        load_of_array.a:11  ADD R3,R4,R3   makes R3 5, from 0 and 5
        load_of_array.a:9   LOAD R3,ARRAY  loads 5 from ARRAY
        That word was assembled at load_of_array.a:16.
    load_of_array.a:9:9: note: LOAD gets the word that is stored at ARRAY, and not its address; if you meant the address, write LEA R3,ARRAY
            LOAD    R3,ARRAY
            ^~~~~~~~~~~~~~~~
    $ sh why.sh load_of_routine.a
    The jump at load_of_routine.a:10 took its target from R1, which held #B1F001D3. It came from:
        load_of_routine.a:9  LOAD R1,IDLE  loads #B1F001D3 from IDLE
        That word was assembled at load_of_routine.a:14.
    load_of_routine.a:9:9: note: LOAD gets the word that is stored at IDLE, and not its address; write LEA R1,IDLE
            LOAD    R1,IDLE
            ^~~~~~~~~~~~~~~

LOAD cannot reach a common block, so the assembler is the one to say so.

    $ hawk run load_of_common.a
    2> load_of_common.a:10:20: error: LOAD reaches only labels in the code of this module, and BUFFER is not one; load its address with LIL first
    2>         LOAD    R3,BUFFER
    2>                    ^~~~~~
    [status 1]

The Sparrowhawk takes several instructions for a line.

    $ sed 's/"hawk.h"/"sparrowhawk.h"/' load_for_lea.a > short.a
    $ sh why.sh --sparrowhawk short.a
    PUTS was given string = #706D6520 (the text ` emp`).
    The argument `string`, in R3, was #706D6520, which looks like the text ` emp`. It came from, latest first:
        short.a:12  JSR R1,SAY   passes it to SAY in R3
        short.a:11  MOVE R3,R8   copies it from R8
        short.a:9   LOAD R8,MSG  loads #706D6520 (the text ` emp`) from MSG
        That word was assembled at short.a:26.
    short.a:9:9: note: LOAD gets the word that is stored at MSG, and not its address; write LEA R8,MSG
            LOAD    R8,MSG
            ^~~~~~~~~~~~~~
