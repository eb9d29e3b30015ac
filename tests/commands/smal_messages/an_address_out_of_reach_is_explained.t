A register in place of a label gets the instruction that takes one.

    $ printf 'USE "hawk.h"\nUSE "register_for_label.inc"\n' >main.a
    $ smal main.a 2>&1 | grep error: | tee on_hawk
    register_for_label.inc:2:12: error: LOADCC needs a label here, or a register and a displacement, as in R3,0; to test the register itself, use TESTR R3
    register_for_label.inc:3:7: error: TEST needs a label here, or a register and a displacement, as in R4,0; to test the register itself, use TESTR R4
    register_for_label.inc:4:10: error: LOAD needs a label here, or a register and a displacement, as in R4,0; use MOVE to copy a register
    register_for_label.inc:5:7: error: JUMP needs a label here, or a register and a displacement, as in R1,0; or use JUMPS R1
    register_for_label.inc:6:11: error: STORE needs a label here, or a register and a displacement, as in R4,0
    $ sed s/hawk/sparrowhawk/ main.a >short.a; smal short.a 2>&1 | grep error: | diff on_hawk -

A label of this module is not said to be outside it.

    $ printf 'USE "hawk.h"\nUSE "across_an_origin.inc"\n' >main.a
    $ smal main.a 2>&1 | grep error: | tee on_hawk
    across_an_origin.inc:2:11: error: this JUMP is relocatable and VECTOR is at an absolute address, so the distance between them is not known; use LIL PC,VECTOR
    across_an_origin.inc:3:10: error: this LOAD is relocatable and WORD is at an absolute address, so the distance between them is not known; load its address with LIL first
    across_an_origin.inc:5:14: error: this JUMP is at an absolute address and FIX is relocatable, so the distance between them is not known; use LIL PC,FIX
    across_an_origin.inc:6:5: error: this BR is at an absolute address and FIX is relocatable, so the distance between them is not known; use LIL PC,FIX
    across_an_origin.inc:7:6: error: this BEQ is at an absolute address and FIX+2 is relocatable, so the distance between them is not known; use LIL PC,FIX+2, and skip it with the opposite branch
    across_an_origin.inc:8:9: error: this JSR is at an absolute address and FIX is relocatable, so the distance between them is not known; load its address with LIL first
    $ sed s/hawk/sparrowhawk/ main.a >short.a; smal short.a 2>&1 | grep error: | diff on_hawk -
