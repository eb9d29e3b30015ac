The names are the original's, spelling and all. Two of the reports give TMA as well.

    $ for vector in 10 20 30 40 50 60 70 80 90 A0 B0 C0 D0 E0 F0; do
    >     echo "VECTOR = #$vector" >vector.inc
    >     hawk run --max-steps 50M jumps_to_a_vector.a 2>/dev/null
    >     echo "status $? at #$vector"
    > done

    Bus Trap.          Trap PC = #00001234
                       Trap MA = #00005678 cannot STORE
    status 2 at #10

    Instruction Trap.  Trap PC = #00001234
    status 2 at #20

    Privelege Trap.    Trap PC = #00001234
    status 2 at #30

    MMU Trap.          Trap PC = #00001234
                       Trap MA = #00005678 cannot STORE
    status 2 at #40

    Coprocessor Trap.  Trap PC = #00001234
    status 2 at #50

    Unknown Trap.      Trap PC = #00001234
    status 2 at #60

    Unknown Trap.      Trap PC = #00001234
    status 2 at #70

    Unknown Trap.      Trap PC = #00001234
    status 2 at #80

    Interrupt 1.       Trap PC = #00001234
    status 2 at #90

    Interrupt 2.       Trap PC = #00001234
    status 2 at #A0

    Interrupt 3-6.     Trap PC = #00001234
    status 2 at #B0

    Interrupt 3-6.     Trap PC = #00001234
    status 2 at #C0

    Interrupt 3-6.     Trap PC = #00001234
    status 2 at #D0

    Interrupt 3-6.     Trap PC = #00001234
    status 2 at #E0

    Interrupt 7.       Trap PC = #00001234
    status 2 at #F0
