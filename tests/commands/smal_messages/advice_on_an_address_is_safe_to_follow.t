A small number in place of a label is most likely a field, so LIL would lead to the wrong word.

    $ smal field_without_base.a 2>&1 | grep error:
    field_without_base.a:4:9: error: LOAD needs a label here, not the number 4; a field needs its base register, as in LOAD R3,R2,I for one of the activation record; LIL loads a number
    field_without_base.a:5:11: error: LOADCC needs a label here, not the number 8; a field needs its base register, as in LOADCC R4,R2,I+4 for one of the activation record
    field_without_base.a:6:11: error: STORE needs a label here, not the number 4; a field needs its base register, as in STORE R5, R2,I for one of the activation record
    field_without_base.a:7:8: error: LEA needs a label here, not the number -4; a field needs its base register, as in LEA R6,R2,-I for one of the activation record
    field_without_base.a:8:10: error: LEACC needs a label here, not the number 4; a field needs its base register, as in LEACC R7,R2,I for one of the activation record
    field_without_base.a:9:6: error: TEST needs a label here, not the number 4; a field needs its base register, as in TEST R2,I for one of the activation record
    field_without_base.a:10:9: error: LOAD reaches only labels in the code of this module, and #FF000000 is not one; load its address with LIL first
    field_without_base.a:11:9: error: LOAD reaches only labels in the code of this module, and #10000 is not one; load its address with LIL first
    field_without_base.a:12:8: error: JSR reaches only labels in the code of this module, and I is not one; load its address with LIL first
    field_without_base.a:13:6: error: JUMP reaches only labels in the code of this module, and 0 is not one; load its address with LIL first

The Sparrowhawk is told the same.

    $ sed 's/hawk.h/sparrowhawk.h/' field_without_base.a > short.a
    $ smal field_without_base.a 2>&1 | sed -n 's/.*error://p' > long.txt
    $ smal short.a 2>&1 | sed -n 's/.*error://p' | diff long.txt -

A jump in place of a conditional branch must keep the condition.

    $ smal conditional_import.a
    2> conditional_import.a:4:5: error: BLE reaches only labels in the code of this module, and F is not one; load its address with LIL and use JUMPS, and skip it with the opposite branch
    2> BLE F
    2>     ^
    [status 1]
