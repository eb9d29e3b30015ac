What sparrowhawk.h builds from short instructions does the same as the Hawk's long one.

    $ sh each.sh keeping_r1.inc sh same_registers.sh r1 r3 r4 r5 r6 psw
    32 tried
