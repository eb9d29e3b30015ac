The first word is the entry that the monitor is given. With no GO it is the start address, even one
that depends on a later module.

    $ toy_link system starts_past_later.o exports_later.o
    words: 104 808 800 1

GO comes before the start address.

    $ toy_link system starts_at_4.o exports_go.o
    words: 200 808 800

A control file may give the start address.

    $ toy_link system one_word.o starts_by_hand.o
    words: 123 808 800 1

With neither, the entry is 0.

    $ toy_link system nothing.o nothing.o
    words: 0 808 800
    there is no entry
