In a body, a run of apostrophes is a quote only if it is longer than the depth.

    $ smal_dump lines bodies.a
    1: operation statement@8[MACRO   OUTER N] operation@8[MACRO] operand@16[OUTER N]
    2: operation depth=1 labels@0[L'N:] statement@10[B     ''a;b'',#'N,'N] operation@10[B] operand@16[''a;b''] operand@24[#'N] operand@28['N] comment@32[; one deep]
    3: operation depth=1 statement@10[MACRO INNER'N M] operation@10[MACRO] operand@16[INNER'N M]
    4: assignment depth=2 statement@0[L''M'N      =   ''';'''] target@0[L''M'N] operation@12[=] operand@16[''';'''] comment@32[; two deep]
    5: operation depth=1 statement@10[ENDMAC] operation@10[ENDMAC]
    6: operation flawed depth=1 statement@10[ASCII ''open ; still the string] operation@10[ASCII] operand@16[''open ; still the string]
    7: operation statement@8[ENDMAC] operation@8[ENDMAC]
    8: operation flawed statement@0[L'N:    B       1               ; outside, this opens a string] operation@0[L] operand@1['N:    B       1               ; outside, this opens a string]
    9: operation statement@8[ENDMAC] operation@8[ENDMAC]
    10: operation statement@8[MACRO   UNFINISHED] operation@8[MACRO] operand@16[UNFINISHED]
    11: operation depth=1 statement@8[END] operation@8[END]
    12: operation statement@8[B       'x'] operation@8[B] operand@16['x']
    $ smal_dump tokens bodies.a
    1: operation@8[MACRO] name@16[OUTER] name@22[N]
    2: label@0[L'N] mark@3[:] operation@10[B] string@16[''a;b''] mark@23[,] mark@24[#] name@25['N] mark@27[,] name@28['N] comment@32[; one deep]
    3: operation@10[MACRO] name@16[INNER'N] name@24[M]
    4: name@0[L''M'N] operation@12[=] string@16[''';'''] comment@32[; two deep]
    5: operation@10[ENDMAC]
    6: operation@10[ASCII] string@16[''open ; still the string]!
    7: operation@8[ENDMAC]
    8: operation@0[L] string@1['N:    B       1               ; outside, this opens a string]!
    9: operation@8[ENDMAC]
    10: operation@8[MACRO] name@16[UNFINISHED]
    11: operation@8[END]
    12: operation@8[B] string@16['x']
