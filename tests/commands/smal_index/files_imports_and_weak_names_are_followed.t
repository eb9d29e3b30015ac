modules.a uses part.h, whose weak declarations hold only if nothing else defines the name.

    $ smal_dump mentions modules.a
    1:9[MACRO] uses directive MACRO, line 1
    1:17[PAD] defines macro PAD, line 1, operand 1
    3:9[USE] uses directive USE, line 3
    3:18[part.h] uses file part.h, line 3, operand 1
    part.h:1:17[SIZE] defines constant SIZE = 1, line part.h:1<3
    part.h:2:17[EXT] uses directive EXT, line part.h:2<3
    part.h:2:21[HELP] defines import HELP = +1, line part.h:2<3, operand 1, from 6:1[HELP], gives way
    part.h:2:26[OTHER] defines import OTHER = OTHER+0, line part.h:2<3, operand 2
    part.h:3:17[MACRO] uses directive MACRO, line part.h:3<3
    part.h:3:23[PAD] defines macro PAD, line part.h:3<3, operand 1, from 1:17[PAD], gives way
    part.h:6:9[B] uses directive B, line part.h:6<3
    part.h:6:17[SIZE] uses symbol SIZE = 1, line part.h:6<3, operand 1, from part.h:1:17[SIZE]
    4:9[INT] uses directive INT, line 4
    4:17[HELP] exports symbol HELP = +1, line 4, operand 1, from 6:1[HELP]
    5:1[SIZE] defines constant SIZE = 2, line 5
    6:1[HELP] defines label HELP = +1, line 6
    6:9[W] uses directive W, line 6
    6:17[OTHER] uses symbol OTHER = OTHER+0, line 6, operand 1, from part.h:2:26[OTHER]
    6:25[SIZE] uses symbol SIZE = 2, line 6, operand 2, from 5:1[SIZE]
    7:9[PAD] uses macro PAD, line 7, from 1:17[PAD]
    $ smal_dump entities modules.a
    macro PAD, 3 mentioned
    file part.h, 1 mentioned, read as part.h
    symbol SIZE, 4 mentioned
    symbol HELP, 3 mentioned, exported
    symbol OTHER, 2 mentioned
    $ smal_dump expansions modules.a
    1 MACRO at +0
    3 USE at +0, stores 1@+0, expands part.h
    part.h:1<3 at +0
    part.h:2<3 EXT at +0
    part.h:3<3 MACRO at +0
    part.h:6<3 B at +0, stores 1@+0
    4 INT at +1
    5 at +1
    6 W at +1, stores 8@+1
    7 PAD at +9, expands PAD
