R2 gets the value that it had when the handler was installed.

    $ hawk run --max-steps 50M --registers hooked.a
    ...
    psw=[...]B
    r1=00000065
    r2=00018000
    r3=00000067
    r4=00000068
    r5=00000069
    r6=0000006A
    r7=0000006B
    r8=0000006C
    r9=0000006D
    r10=0000006E
    r11=0000006F
    r12=00000070
    r13=00000071
    r14=00000072
    r15=00000073
    ...
