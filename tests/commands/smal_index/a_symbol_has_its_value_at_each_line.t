A mention is shown as LINE:COLUMN[TEXT], and "from" gives the definition in force.  An address in
this module is shown as +OFFSET.

    $ smal_dump mentions reassigned.a
    1:9[B] uses directive B, line 1
    1:17[N] uses symbol N = 2, line 1, operand 1, from 4:1[N]
    2:1[N] defines constant N = 1, line 2
    3:9[B] uses directive B, line 3
    3:17[N] uses symbol N = 1, line 3, operand 1, from 2:1[N]
    4:17[N] uses symbol N = 1, line 4, operand 1, from 2:1[N]
    4:1[N] defines constant N = 2, line 4
    5:9[B] uses directive B, line 5
    5:17[N] uses symbol N = 2, line 5, operand 1, from 4:1[N]
    5:19[LATER] uses symbol LATER = +4, line 5, operand 2, from 6:1[LATER]
    6:1[LATER] defines label LATER = +4, line 6
    6:9[B] uses directive B, line 6
    6:21[N] uses symbol N = 2, line 6, operand 1, from 4:1[N]

A line need not mention a symbol to have a value for it.

    $ smal_dump values reassigned.a N
    1: 2
    2: 2
    3: 1
    4: 1
    5: 2
    6: 2

A range holds its first byte and its last, and no more.

    $ smal_dump at reassigned.a 5 18
    $ smal_dump at reassigned.a 5 19
    5:19[LATER] uses symbol LATER = +4, line 5, operand 2, from 6:1[LATER]
    $ smal_dump at reassigned.a 5 23
    5:19[LATER] uses symbol LATER = +4, line 5, operand 2, from 6:1[LATER]
    $ smal_dump at reassigned.a 5 24
