A flawed token is followed by "!".

    $ smal_dump lines faults.a
    1: operation flawed statement@8[ASCII   "never closed ; not a comment] operation@8[ASCII] operand@16["never closed ; not a comment]
    2: operation flawed statement@8[B       2#102,99#1,8#,4294967296] operation@8[B] operand@16[2#102] operand@22[99#1] operand@27[8#] operand@30[4294967296]
    3: operation flawed statement@8[B       (1,2] operation@8[B] operand@16[(1,2] comment@32[; open]
    4: operation flawed statement@8[B       1),2] operation@8[B] operand@16[1)] operand@19[2] comment@32[; closed too often]
    5: unknown flawed labels@0[L:] statement@8[12,X] comment@32[; no operation]
    6: unknown flawed statement@0[#include <stdio.h>]
    7: unknown flawed statement@8[. KIND  apart]
    8: operation flawed statement@8[LIS     R3,\xE2\x80\x98x\xE2\x80\x99] operation@8[LIS] operand@16[R3] operand@19[\xE2\x80\x98x\xE2\x80\x99]
    9: operation statement@0[AGAIN   NOP] operation@0[AGAIN] operand@8[NOP] comment@32[; no colon]
    10: assignment statement@0[X       =] target@0[X] operation@8[=]
    11: unknown flawed statement@0[:]
    $ smal_dump tokens faults.a
    1: operation@8[ASCII] string@16["never closed ; not a comment]!
    2: operation@8[B] number@16[2#102]! mark@21[,] number@22[99#1]! mark@26[,] number@27[8#]! mark@29[,] number@30[4294967296]!
    3: operation@8[B] mark@16[(] number@17[1] mark@18[,] number@19[2] comment@32[; open]
    4: operation@8[B] number@16[1] mark@17[)] mark@18[,] number@19[2] comment@32[; closed too often]
    5: label@0[L] mark@1[:] number@8[12] mark@10[,] name@11[X] comment@32[; no operation]
    6: number@0[#include]! mark@9[<] name@10[stdio] mark@15[.] name@16[h] mark@17[>]
    7: mark@8[.] name@10[KIND] name@16[apart]
    8: operation@8[LIS] name@16[R3] mark@18[,] foreign@19[\xE2\x80\x98]! name@22[x] foreign@23[\xE2\x80\x99]!
    9: operation@0[AGAIN] name@8[NOP] comment@32[; no colon]
    10: name@0[X] operation@8[=]
    11: mark@0[:]
