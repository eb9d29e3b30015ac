A jump past the end of its table follows the index.

    $ hawk run jumps_past_its_table.a 2>&1 | sed -n '/^The pointer/,$p'
    The pointer, in R3, was #00102C, which looks like the address of M. It came from, latest first:
        jumps_past_its_table.a:8  ADDSL R3,R4,2  makes R3 #00102C, from 3 and #001020
        jumps_past_its_table.a:6  LIS R3,3       sets R3 to 3

The first word of a table of strings is an address too.

    $ hawk run loads_a_table_of_strings.a 2>&1 >/dev/null | grep 'note: LOAD'
    loads_a_table_of_strings.a:8:9: note: LOAD gets the word that is stored at WORDS, and not its address; if you meant the address, write LEA R4,WORDS

The line to change is in the macro.

    $ hawk run loads_in_a_macro.a 2>&1 >/dev/null | grep 'note: a LOAD'
    loads_in_a_macro.a:13:9: note: a LOAD in the macro PRINT gets the word that is stored at HEAD, and not its address; if you meant the address, the macro needs LEA or LIL there, or this call needs a word that holds it
