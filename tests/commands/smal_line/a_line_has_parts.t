Each part is shown as NAME@OFFSET[TEXT].

    $ smal_dump lines parts.a
    1: operation labels@0[AGAIN:] statement@8[LOAD    R3,R2,COUNT] operation@8[LOAD] operand@16[R3] operand@19[R2] operand@22[COUNT] comment@32[; fetch it: now]
    2: no-statement
    3: no-statement comment@0[; only a comment]
    4: no-statement labels@0[ONE: TWO :] comment@32[; two labels]
    5: assignment statement@0[LIMIT   =:      80] target@0[LIMIT] operation@8[=:] operand@16[80]
    6: assignment labels@0[HERE:] statement@8[SIZE = : LIMIT + 1] target@8[SIZE] operation@13[= :] operand@17[LIMIT + 1]
    7: assignment statement@0[.       =       .+4] target@0[.] operation@8[=] operand@16[.+4]
    8: operation weak@8[.WEAK] labels@16[PEXIT:] statement@23[W EXIT] operation@23[W] operand@25[EXIT]
    9: operation statement@8[.REJECT ?>7] operation@8[.REJECT] operand@16[?>7]
    10: operation statement@8[RETURN] operation@8[RETURN]
    11: operation statement@8[ASCII   "a;b:c",'"', 0] operation@8[ASCII] operand@16["a;b:c"] operand@24['"'] operand@29[0] comment@32[; quotes hide ; and :]
    12: operation statement@8[PICK    (A,B):1:2,,C ,] operation@8[PICK] operand@16[(A,B):1:2] operand@26[] operand@27[C] operand@30[]
    13: text statement@8[TITLE   Bob's; all of it] operation@8[TITLE] operand@16[Bob's; all of it]
    14: operation statement@8[PAGE] operation@8[PAGE] comment@12[;]
    $ smal_dump tokens parts.a
    1: label@0[AGAIN] mark@5[:] operation@8[LOAD] name@16[R3] mark@18[,] name@19[R2] mark@21[,] name@22[COUNT] comment@32[; fetch it: now]
    2:
    3: comment@0[; only a comment]
    4: label@0[ONE] mark@3[:] label@5[TWO] mark@9[:] comment@32[; two labels]
    5: name@0[LIMIT] operation@8[=:] number@16[80]
    6: label@0[HERE] mark@4[:] name@8[SIZE] operation@13[= :] name@17[LIMIT] mark@23[+] number@25[1]
    7: mark@0[.] operation@8[=] mark@16[.] mark@17[+] number@18[4]
    8: operation@8[.WEAK] label@16[PEXIT] mark@21[:] operation@23[W] name@25[EXIT]
    9: operation@8[.REJECT] mark@16[?] mark@17[>] number@18[7]
    10: operation@8[RETURN]
    11: operation@8[ASCII] string@16["a;b:c"] mark@23[,] string@24['"'] mark@27[,] number@29[0] comment@32[; quotes hide ; and :]
    12: operation@8[PICK] mark@16[(] name@17[A] mark@18[,] name@19[B] mark@20[)] mark@21[:] number@22[1] mark@23[:] number@24[2] mark@25[,] mark@26[,] name@27[C] mark@29[,]
    13: operation@8[TITLE] text@16[Bob's; all of it]
    14: operation@8[PAGE] comment@12[;]
