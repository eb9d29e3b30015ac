None of them keeps what is written, and none traps.

    $ hawk run --registers --max-steps 1M control_registers.a
    ...
    r1=00000000
    r2=00000000
    r3=00000000
    r4=00000000
    r5=00000000
    r6=00000000
    r7=00000000
    r8=00000000
    r9=00000000
    r10=00000000
    r11=00000000
    r12=00000000
    r13=00000000
    ...
