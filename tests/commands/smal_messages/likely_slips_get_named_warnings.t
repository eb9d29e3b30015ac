These assemble, but probably not as meant.

    $ smal sign_extension.a
    2> sign_extension.a:3:8: warning: LIS extends the sign of its byte, so this loads -56; use LIL for 200 [-Wsign-extension]
    2> LIS R4,200
    2>        ^~~
    $ smal number_as_register.a
    2> number_as_register.a:4:8: warning: CMP takes a register here, so 2 means R2, not the number; use CMPI for a constant [-Wnumber-as-register]
    2> CMP R5,2
    2>        ^
    $ smal register_as_number.a
    2> register_as_number.a:3:10: warning: ADDSI takes a number here, so R4 means 4, not what the register holds; use ADD for a register [-Wregister-as-number]
    2> ADDSI R3,R4
    2>          ^~
    $ smal unaligned_word.a
    2> unaligned_word.a:5:1: warning: this word is not at a multiple of 4, so loading it will not give its value; put ALIGN 4 above its label [-Wunaligned-word]
    2> W 1,2
    2> ^
    $ smal stray_endif.a
    2> stray_endif.a:3:1: warning: this ENDIF has no IF [-Wstray-endif]
    2> ENDIF
    2> ^~~~~
    $ smal precedence.a
    2> precedence.a:3:6: warning: SMAL works from left to right, so the '+' is done before this '*', which gives 20; add parentheses to say which is meant [-Wprecedence]
    2> W 2+3*4
    2>      ^

The advice for a register suits the instruction, on the Sparrowhawk too.

    $ for machine in hawk sparrowhawk; do printf 'USE "%s.h"\nTEST R3,R3\nLOAD R3,R4,R5\nADDI R3,R4,R5\n' $machine >registers.a; smal registers.a 2>&1 | sed -n 's/.*holds; //p'; done
    to test the register, use TESTR R3 [-Wregister-as-number]
    to index by a register, first ADD the two [-Wregister-as-number]
    use ADD for a register [-Wregister-as-number]
    to test the register, use TESTR R3 [-Wregister-as-number]
    to index by a register, first ADD the two [-Wregister-as-number]
    use ADD for a register [-Wregister-as-number]
