Each COUNT is the operand after R2, with the value that its own routine gave it.  A standard
header defines its names, even where a macro made the definition.

    $ smal_dump mentions records.a
    1:9[USE] uses directive USE, line 1
    1:18[hawk.h] uses file hawk.h, line 1, operand 1
    3:1[RETAD] defines constant RETAD = 0, line 3
    4:1[COUNT] defines constant COUNT = 4, line 4
    5:1[FIRST] defines label FIRST = +0, line 5
    5:9[STORE] uses macro STORE, line 5, from hawk.h[STORE]
    5:17[R1] uses symbol R1 = 1, line 5, operand 1, from hawk.h[R1]
    5:20[R2] uses symbol R2 = 2, line 5, operand 2, from hawk.h[R2]
    5:23[RETAD] uses symbol RETAD = 0, line 5, operand 3, from 3:1[RETAD]
    6:9[LOAD] uses macro LOAD, line 6, from hawk.h[LOAD]
    6:17[R3] uses symbol R3 = 3, line 6, operand 1, from hawk.h[R3]
    6:20[R2] uses symbol R2 = 2, line 6, operand 2, from hawk.h[R2]
    6:23[COUNT] uses symbol COUNT = 4, line 6, operand 3, from 4:1[COUNT]
    8:1[COUNT] defines constant COUNT = 8, line 8
    9:1[SECOND] defines label SECOND = +8, line 9
    9:9[LOAD] uses macro LOAD, line 9, from hawk.h[LOAD]
    9:17[R3] uses symbol R3 = 3, line 9, operand 1, from hawk.h[R3]
    9:20[R2] uses symbol R2 = 2, line 9, operand 2, from hawk.h[R2]
    9:23[COUNT] uses symbol COUNT = 8, line 9, operand 3, from 8:1[COUNT]
    10:9[LOAD] uses macro LOAD, line 10, from hawk.h[LOAD]
    10:17[R3] uses symbol R3 = 3, line 10, operand 1, from hawk.h[R3]
    10:20[FIRST] uses symbol FIRST = +0, line 10, operand 2, from 5:1[FIRST]

A standard macro is one instruction, with no expansion.

    $ smal_dump expansions records.a
    1 USE at +0, expands hawk.h
    3 at +0
    4 at +0
    5 STORE at +0, stores 4@+0
    6 LOAD at +4, stores 4@+4
    8 at +8
    9 LOAD at +8, stores 4@+8
    10 LOAD at +12, stores 4@+12
    $ smal_dump entities records.a
    file hawk.h, 1 mentioned, read as hawk.h
    symbol R1, 1 mentioned, register, not to be renamed for hawk.h[R1]
    symbol R2, 3 mentioned, register, not to be renamed for hawk.h[R2]
    symbol R3, 3 mentioned, register, not to be renamed for hawk.h[R3]
    macro LOAD, 3 mentioned, not to be renamed for hawk.h[LOAD]
    macro STORE, 1 mentioned, not to be renamed for hawk.h[STORE]
    symbol RETAD, 2 mentioned
    symbol COUNT, 4 mentioned
    symbol FIRST, 2 mentioned
    symbol SECOND, 1 mentioned
