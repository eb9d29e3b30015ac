The digit is stuffed as a number, and its byte is chosen by an index.

    $ sh remarks.sh a_digit_stuffed_by_its_index_still_has_its_note.a
    24: error: this gives PUTS a string with the number 4 at offset 0, which prints nothing; add '0' to make a digit before you store it [bad-argument]
    22: note: R3 was set here
    21: note: this is the last store to that word
