Columns count the bytes of the line as it was written, in a body and in an argument too.

    $ smal_dump mentions tabs.a
    1:2[MACRO] uses directive MACRO, line 1
    1:8[PAIR] defines macro PAIR, line 1, operand 1
    1:13[x] defines formal x, line 1, operand 1
    1:15[y] defines formal y, line 1, operand 2
    2:4[x] uses formal x, line 1, from 1:13[x]
    2:7[y] uses formal y, line 1, from 1:15[y]
    4:1[K] defines constant K = 1, line 4
    5:1[L] defines label L = +0, line 5
    5:4[PAIR] uses macro PAIR, line 5, from 1:8[PAIR]
    2:2[B] uses directive B, line 2<5
    5:9[K] uses symbol K = 1, line 2<5, operand 1, from 4:1[K]
    5:13[K] uses symbol K = 1, line 2<5, operand 2, from 4:1[K]
    2:9[K] uses symbol K = 1, line 2<5, operand 2, from 4:1[K]
