Each is an instruction trap, at its own address.

    $ while read -r line; do
    >     echo "$line" >instruction.inc
    >     hawk run --registers --max-steps 1M --sparrowhawk one_instruction.a >registers || exit
    >     echo $(grep '^r1[34]=' registers) "$line"
    > done <not_on_the_sparrowhawk.txt
    r13=00000002 r14=00000102 LIL R3,1
    r13=00000002 r14=00000102 LEA R3,R4,1
    r13=00000002 r14=00000102 LEACC R3,.
    r13=00000002 r14=00000102 LOAD R3,.
    r13=00000002 r14=00000102 LOADCC R3,.
    r13=00000002 r14=00000102 JSR R1,.+4
    r13=00000002 r14=00000102 STORE R3,R4,0
    r13=00000002 r14=00000102 COGET R3,0
    r13=00000002 r14=00000102 COSET R3,0
