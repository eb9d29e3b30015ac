The other registers, and the flags, are as on the Hawk.

    $ sh each.sh changing_r1.inc sh same_registers.sh r3 r4 r5 r6 psw
    14 tried
