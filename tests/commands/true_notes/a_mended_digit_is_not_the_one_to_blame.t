The first digit lacks its zero. The second is stuffed as a number, and then mended.

    $ sh remarks.sh a_mended_digit_is_not_the_one_to_blame.a
    29: error: this gives PUTS a string with the number 4 at offset 0, which prints nothing; add '0' to make a digit before you store it [bad-argument]
    27: note: R3 was set here
    26: note: this is the last store to that word
