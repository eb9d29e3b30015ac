The digit is stuffed as a number, and STRCPY copies it.

    $ sh remarks.sh a_copied_digit_is_not_blamed_on_the_monitor.a
    28: error: this gives PUTS a string with the number 4 at offset 0, which prints nothing; add '0' to make a digit before you store it [bad-argument]
    26: note: R3 was set here
    25: note: this is the last store to that word
