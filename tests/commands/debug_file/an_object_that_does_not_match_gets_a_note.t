A load file that is cut at the end of a line still loads, so only its table can tell.

    $ cp "$ROOT/programs/examples/hello.a" . && smal hello.a && hawklink hello.o && cp link.o whole
    $ sed '$d' whole | sed '$d' >link.o && hawk run link.o >/dev/null
    2> link.o: note: this file does not match link.dbg, so it was cut short, changed or replaced after that was written; make it again, or remove link.dbg if the change was meant

Other line ends are no change.

    $ awk '{ printf "%s\r\n", $0 }' whole >link.o && hawk run link.o
    Hello, world!

It may be the table that is cut.

    $ sed '$d' link.dbg >cut && mv cut link.dbg && hawk run link.o
    Hello, world!
    2> link.dbg: note: this debug table is damaged or of another version, so it is not used; make link.o again to mend it

An object that is linked gets the same note, once. A control file has no table of its own.

    $ echo 'USE "hello.o"' >hello.lib && hawklink hello.lib
    $ echo 'B#00' >>hello.o && hawklink hello.o
    2> hello.o: note: this file does not match hello.dbg, [...]
