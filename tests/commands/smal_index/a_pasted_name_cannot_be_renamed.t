Each piece of a pasted name has a mention, but for the digits of a value.

    $ smal_dump mentions pasted.a
    1:9[MACRO] uses directive MACRO, line 1
    1:17[ENTRY] defines macro ENTRY, line 1, operand 1
    1:23[name] defines formal name, line 1, operand 1
    1:29[number] defines formal number, line 1, operand 2
    2:1[name] uses formal name, line 1, from 1:23[name]
    2:17[number] uses formal number, line 1, from 1:29[number]
    3:3[name] uses formal name, line 1, from 1:23[name]
    3:17[name] uses formal name, line 1, from 1:23[name]
    4:3[number] uses formal number, line 1, from 1:29[number]
    4:17[number] uses formal number, line 1, from 1:29[number]
    7:9[MACRO] uses directive MACRO, line 7
    7:17[START] defines macro START, line 7, operand 1
    7:24[word] defines formal word, line 7, operand 1
    8:17[word] uses formal word, line 7, from 7:24[word]
    11:1[PLAIN] defines constant PLAIN = 5, line 11
    12:9[ENTRY] uses macro ENTRY, line 12, from 1:17[ENTRY]
    12:20[PLAIN] uses symbol PLAIN = 5, line 12, operand 2, from 11:1[PLAIN]
    12:17[GO] defines label GO = +0, line 2<12, shared
    2:11[B] uses directive B, line 2<12
    3:1[P] defines label PGO = +1, line 3<12, from 12:17[GO], pasted
    12:17[GO] defines label PGO = +1, line 3<12, pasted, shared
    3:11[W] uses directive W, line 3<12
    12:17[GO] uses symbol GO = +0, line 3<12, operand 1, from 12:17[GO], shared
    4:1[L] defines constant L5 = 5, line 4<12, pasted
    13:9[W] uses directive W, line 13
    13:17[PGO] uses symbol PGO = +1, line 13, operand 1, from 12:17[GO]
    13:21[L5] uses symbol L5 = 5, line 13, operand 2, from 4:1[L]
    14:9[START] uses macro START, line 14, from 7:17[START]
    8:11[W] uses directive W, line 8<14
    14:18[GO] uses symbol GO = +0, line 8<14, operand 1, from 12:17[GO], pasted

On line 12 GO is written whole, but its text is also part of PGO.

    $ smal_dump entities pasted.a
    macro ENTRY, 2 mentioned
    formal name, 4 mentioned
    formal number, 4 mentioned
    macro START, 2 mentioned
    formal word, 2 mentioned
    symbol PLAIN, 2 mentioned
    symbol GO, 3 mentioned, not to be renamed for 12:17[GO]
    symbol PGO, 3 mentioned, not to be renamed for 3:1[P]
    symbol L5, 2 mentioned, not to be renamed for 4:1[L]
    $ smal_dump renamed pasted.a
            MACRO   new_ENTRY new_name,=new_number
    new_name:     B     new_number
    P'new_name:   W     new_name
    L'new_number  =     new_number
            ENDMAC

            MACRO   new_START (new_word)
              W     new_word
            ENDMAC

    new_PLAIN   =       5
            new_ENTRY   GO,new_PLAIN
            W       PGO,L5
            new_START   (GOAL):1:2
