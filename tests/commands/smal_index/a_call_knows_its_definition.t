A macro that another made is defined where its name was written.  A call leads to the form that it
chose.

    $ smal_dump mentions generator.a
    1:9[MACRO] uses directive MACRO, line 1
    1:17[OPCODE] defines macro OPCODE, line 1, operand 1
    1:24[name] defines formal name, line 1, operand 1
    1:30[code] defines formal code, line 1, operand 2
    2:17[name] uses formal name, line 1, from 1:24[name]
    3:17[code] uses formal code, line 1, from 1:30[code]
    3:35[code] uses formal code, line 1, from 1:30[code]
    7:9[OPCODE] uses macro OPCODE, line 7, from 1:17[OPCODE]
    2:11[MACRO] uses directive MACRO, line 2<7
    7:17[INC] defines macro INC, line 2<7, operand 1
    2:23[operand] defines formal operand, line 2<7, operand 1
    3:22[operand] uses formal operand, line 2<7, from 2:23[operand]
    8:9[OPCODE] uses macro OPCODE, line 8, from 1:17[OPCODE]
    2:11[MACRO] uses directive MACRO, line 2<8
    8:17[DEC] defines macro DEC, line 2<8, operand 1
    2:23[operand] defines formal operand, line 2<8, operand 1
    3:22[operand] uses formal operand, line 2<8, from 2:23[operand]
    9:9[DEC] uses macro DEC, line 9, from 8:17[DEC]
    3:13[B] uses directive B, line 3<9
    12:9[MACRO] uses directive MACRO, line 12
    12:17[JUMP] defines macro JUMP, line 12, operand 1
    12:27[to] defines formal to, line 12, operand 1
    14:9[MACRO] uses directive MACRO, line 14
    14:17[JUMP] defines macro JUMP, line 14, operand 1
    14:27[base] defines formal base, line 14, operand 1
    14:33[to] defines formal to, line 14, operand 2
    16:9[JUMP] uses macro JUMP, line 16, from 12:17[JUMP]
    17:9[JUMP] uses macro JUMP, line 17, from 14:17[JUMP]

Each formal that is written is one entity, however many macros are made with it.

    $ smal_dump entities generator.a
    macro OPCODE, 3 mentioned
    formal name, 2 mentioned
    formal code, 3 mentioned
    macro INC, 1 mentioned
    formal operand, 4 mentioned
    macro DEC, 2 mentioned
    macro JUMP, 4 mentioned
    formal to, 1 mentioned
    formal base, 1 mentioned
    formal to, 1 mentioned
