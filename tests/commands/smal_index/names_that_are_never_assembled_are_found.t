A rename must not miss these, though the assembly never looked them up.

    $ smal_dump mentions unassembled.a
    1:1[LIMIT] defines constant LIMIT = 7, line 1
    2:9[IF] uses directive IF, line 2
    2:17[LIMIT] uses symbol LIMIT = 7, line 2, operand 1, from 1:1[LIMIT]
    5:17[LIMIT] uses symbol LIMIT = 7, line 5, operand 1, from 1:1[LIMIT]
    9:9[MACRO] uses directive MACRO, line 9
    9:17[NEVER] defines macro NEVER, line 9, operand 1
    9:23[ignored] defines formal ignored, line 9, operand 1
    15:9[END] uses directive END, line 15
    3:17[LIMIT] unassembled symbol LIMIT, from 1:1[LIMIT]
    6:11[NEVER] unassembled macro NEVER, from 9:17[NEVER]
    10:17[LIMIT] unassembled symbol LIMIT, from 1:1[LIMIT]
    14:19[LIMIT] unassembled symbol LIMIT, from 1:1[LIMIT]
    16:17[LIMIT] unassembled symbol LIMIT, from 1:1[LIMIT]
