The user exports R, C and CT as 1 to 3. They follow the monitor's three words.

    $ toy_link system uses_r_c_and_ct.o exports_r_c_and_ct.o
    words: 0 808 800 1 2 3
    there is no entry
