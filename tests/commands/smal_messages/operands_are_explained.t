A wrong operand is pointed at, and the message says what would work.

    $ smal large_byte.a
    2> large_byte.a:3:9: error: LIS loads -128 to 127, not 300; use LIL
    2>         LIS     R3,300
    2>                    ^~~
    [status 1]
    $ smal large_increment.a
    2> large_increment.a:3:10: error: ADDSI adds -8 to -1 or 1 to 8, not 9; use ADDI
    2> ADDSI R3,9
    2>          ^
    [status 1]
    $ smal far_ahead.a
    2> far_ahead.a:3:5: error: FAR is 302 bytes away, and BEQ reaches -254 to 256; use JUMP, and skip it with the opposite branch
    2> BEQ FAR
    2>     ^~~
    [status 1]
    $ smal far_behind.a
    2> far_behind.a:4:4: error: BACK is -300 bytes away, and BR reaches -254 to 256; use JUMP
    2> BR BACK
    2>    ^~~~
    [status 1]
    $ smal load_r0.a
    2> load_r0.a:3:5: error: LIS cannot have R0 here, as that is an illegal instruction; use one of R1 to R15
    2> LIS R0,1
    2>     ^~
    [status 1]
    $ smal compare_zero.a
    2> compare_zero.a:3:8: error: CMP cannot have R0 here, as that is an illegal instruction; use TESTR to compare with 0
    2> CMP R3,0
    2>        ^
    [status 1]
    $ smal add_constant.a
    2> add_constant.a:3:11: error: ADD needs a register here, R0 to R15, not 100; use ADDI for a constant
    2> ADD R3,R3,100
    2>           ^~~
    [status 1]
    $ smal large_long.a
    2> large_long.a:3:8: error: LIL loads -8388608 to 8388607, not 16777216; use LIW
    2> LIL R3,#1000000
    2>        ^~~~~~~~
    [status 1]
    $ smal address_in_byte.a
    2> address_in_byte.a:4:11: error: LIS loads -128 to 127, and X is an address; use LIL
    2> X: LIS R3,X
    2>           ^
    [status 1]
    $ smal call_import.a
    2> call_import.a:4:8: error: JSR reaches only labels in the code of this module, and F is not one; load its address with LIL first
    2> JSR R1,F
    2>        ^
    [status 1]
    $ smal branch_import.a
    2> branch_import.a:4:4: error: BR reaches only labels in the code of this module, and F is not one; load its address with LIL and use JUMPS
    2> BR F
    2>    ^
    [status 1]
    $ smal sum_of_addresses.a
    2> sum_of_addresses.a:3:7: error: '+' cannot add two addresses; one side must be a constant
    2> X: W X+X
    2>       ^
    [status 1]
    $ smal odd_target.a
    2> odd_target.a:3:4: error: X is at an odd address; put ALIGN 2 above it
    2> BR X
    2>    ^
    [status 1]
    $ smal c_comment.a
    2> c_comment.a:3:11: error: a comment starts with ';'
    2> LIS R3,1 // one
    2>           ^
    [status 1]
    $ smal bare_comment.a
    2> bare_comment.a:3:10: error: expected the end of the line, or ';' and a comment, not 'one'
    2> LIS R3,1 one
    2>          ^~~
    [status 1]
    $ smal missing_comma.a
    2> missing_comma.a:3:12: error: expected a comma, not '4'
    2> LOAD R3,R2 4
    2>            ^
    [status 1]
    $ smal ascii_number.a
    2> ascii_number.a:3:7: error: expected a string in quotes first (B stores a byte), not '12'
    2> ASCII 12
    2>       ^~
    [status 1]
    $ smal dollar_hex.a
    2> dollar_hex.a:3:8: error: a hexadecimal number is written with '#', as in #1F
    2> LIS R3,$1F
    2>        ^
    [status 1]
    $ smal add_r0.a
    2> add_r0.a:3:8: error: ADD cannot have R0 here, as that is an illegal instruction; use MOVE to copy a register
    2> ADD R3,R0,R4
    2>        ^~
    [status 1]
    $ smal too_few.a
    2> too_few.a:3:10: error: too few operands for ADD; it is written 'ADD dst,s1,s2'
    2> ADD R3,R4
    2>          ^
    [status 1]
    $ smal too_many.a
    2> too_many.a:3:8: error: too many operands for NOT; it is written 'NOT dst'
    2> NOT R3,R4
    2>        ^~
    [status 1]
    $ smal no_commas.a
    2> no_commas.a:3:8: error: expected a comma, not 'R4'
    2> ADD R3 R4 R5
    2>        ^~
    [status 1]
    $ smal address_in_word.a
    2> address_in_word.a:3:11: error: LIW needs a constant, but X is an address; use LIL
    2> X: LIW R3,X
    2>           ^
    [status 1]
    $ smal no_bittst.a
    2> no_bittst.a:3:1: error: BBS needs a BITTST above it
    2> BBS .
    2> ^~~
    [status 1]
    $ smal odd_code.a
    2> odd_code.a:4:1: error: this instruction is at an odd address; put ALIGN 2 after the bytes above it
    2> NOP
    2> ^~~
    [status 1]
    $ smal curly_quotes.a
    2> curly_quotes.a:3:8: error: this is a curly quote; SMAL needs a plain ' or "
    2> LIS R3,‘x’
    2>        ^
    [status 1]
    $ smal long_dash.a
    2> long_dash.a:3:8: error: this is a typographic dash; SMAL needs a plain -
    2> LIS R3,– 1
    2>        ^
    [status 1]
    $ smal c_hex.a
    2> c_hex.a:3:9: error: a hexadecimal number is written with '#', as in #1F
    2> LIS R3,0x1F
    2>         ^~~
    [status 1]
