A trail may end at a constant, at a routine of the monitor, or at a word that was never stored.

    $ sh why.sh float_pointer.a
    The pointer, in R3, was #3FC00000, which looks like the floating-point number 1.5. It came from:
        float_pointer.a:9  LIW R3,#3FC00000  sets R3 to #3FC00000 (the floating-point number 1.5)
    $ sh why.sh --type x key_pointer.a
    The pointer, in R3, was 120, which looks like the character 'x'. It came from:
        key_pointer.a:10  JSRS R1,R1  GETCHAR returns 120 in R3
    $ sh why.sh fills_the_heap.a
    The pointer, in R3, was 0, a null pointer. It came from:
        fills_the_heap.a:10  JSRS R1,R1  MALLOC returns 0, as the heap is full: it has no room for 9000 bytes
    $ sh why.sh null_list.a
    The pointer, in R3, was #01FC30F0. It came from, latest first:
        null_list.a:12  LOADS R3,R3  loads #01FC30F0 from address 0, where you have no data, through R3
        null_list.a:11  LOADS R3,R3  loads 0 from HEAD
        Nothing had been stored in HEAD.

For a damaged heap it is the stray store's pointer that matters.

    $ sh why.sh smashes_heap.a
    MALLOC was given bytes = 4.
    MALLOC keeps a word of its own between blocks, and the one at #01FFFC held #01FFF8 (an address in the heap). It came from, latest first:
        smashes_heap.a:12  STORE R3,R3,4  stores #01FFF8 there, through R3
        smashes_heap.a:11  JSRS R1,R1     MALLOC returns #01FFF8 (an address in the heap) in R3, given bytes = 4

A debugger's command is never put down to a line.

    $ hawk debug clears.a
    (hawk) call CLEAR(80)
    The program failed at clears.a:6: bus trap: a store to #000050, which is in ROM.
          6         STORES  R0,R4
    #0  CLEAR at clears.a:6
    #1  (the call command)
    The pointer, in R4, was 80, which looks like the character 'P'. It came from:
        clears.a:5  MOVE R4,R3  copies it from R3
        A command, such as `call` or `set`, had put it there.
    A replay with the checks on found what led there:
    clears.a:6:9: error: this stores to address 80, which is in ROM with the monitor; the pointer holds a small number, and not an address [rom-store]
            STORES  R0,R4
            ^~~~~~~~~~~~~
    clears.a:5:9: note: R4 was set here
    CLEAR:  MOVE    R4,R3
            ^~~~~~~~~~~~~
        #0  CLEAR at clears.a:6
        #1  (the call command)
    2> <stdin>:1:6: error: this routine did not return
    2> call CLEAR(80)
    2>      ^
    [status 1]

A jump to a small odd address runs on into the code for traps, with the PC still odd.

    $ hawk run returns_to_five.a >/dev/null 2>&1
    [status 2]
    $ sh why.sh returns_to_five.a
    The jump at returns_to_five.a:11 took its target from the word of the stack at #010070, which held 5, which looks like a small number. It came from, latest first:
        returns_to_five.a:10  STORES R3,R2  stores 5 in the stack at #010070
        returns_to_five.a:9   LIS R3,5      sets R3 to 5

A line that loaded a null link, and then loaded through it, is shown both times.

    $ sh why.sh walks_off_its_list.a
    The pointer, in R8, was #01FC30F0. It came from, latest first:
        walks_off_its_list.a:17  LOAD R8,R8,NEXT  loads #01FC30F0 from address 0, where you have no data, through R8
        walks_off_its_list.a:17  LOAD R8,R8,NEXT  loads 0 from N1
        That word was assembled at walks_off_its_list.a:21.

If a jump took its target through a senseless pointer, it is the pointer that is followed.

    $ sh why.sh throws_to_no_handler.a
    The pointer, in R4, was 0, a null pointer. It came from:
        throws_to_no_handler.a:12  LOADS R4,R3  loads 0 from EX
        Nothing had been stored in EX.

A number that was loaded for a string has its trail, though nothing crashes.

    $ hawk run --check takes_a_price_for_a_name.a 2>&1 >/dev/null | sed -n '/^The pointer/,$p'
    The pointer that the checks found at fault at takes_a_price_for_a_name.a:13, in R3, was 980, which looks like a small number. It came from, latest first:
        takes_a_price_for_a_name.a:11  LOADS R3,R2   loads 980 from the stack at #010070
        takes_a_price_for_a_name.a:10  STORES R4,R2  stores 980 in the stack at #010070
        takes_a_price_for_a_name.a:9   LOADS R4,R5   loads 980 from BIDS
        That word was assembled at takes_a_price_for_a_name.a:16.
