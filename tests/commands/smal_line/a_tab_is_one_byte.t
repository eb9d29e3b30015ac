Offsets count bytes, whatever the blanks are, and a line ends before its CR.

    $ smal_dump lines blanks.a
    1: operation labels@0[L:] statement@3[B\x091,\x092] operation@3[B] operand@5[1] operand@8[2] comment@10[; tabs]
    2: text statement@1[TITLE\x09A\x09B] operation@1[TITLE] operand@7[A\x09B]
    3: operation statement@1[B\xC2\xA01] operation@1[B] operand@4[1] comment@6[; a form feed and no-break spaces]
    4: operation statement@0[B 1] operation@0[B] operand@2[1] comment@4[; DOS]
    5: no-statement
    6: operation statement@0[B 2] operation@0[B] operand@2[2]
    $ smal_dump tokens blanks.a
    1: label@0[L] mark@1[:] operation@3[B] number@5[1] mark@6[,] number@8[2] comment@10[; tabs]
    2: operation@1[TITLE] text@7[A\x09B]
    3: operation@1[B] number@4[1] comment@6[; a form feed and no-break spaces]
    4: operation@0[B] number@2[1] comment@4[; DOS]
    5:
    6: operation@0[B] number@2[2]
