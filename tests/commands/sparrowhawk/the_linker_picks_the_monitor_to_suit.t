It needs only the object to tell, and the image runs on both machines.

    $ smal prints_s.a && rm prints_s.dbg && hawklink prints_s.o
    $ hawk run --max-steps 1M --sparrowhawk link.o
    s
    $ hawk run --max-steps 1M link.o
    s

With a control file, it has to be told.

    $ hawklink --sparrowhawk -o all all.h && cmp all.o link.o
