The files in `stored/` were made by smal and hawklink 1.0.0, and are never made again.  The load file
has the monitor of that release in it, and its table names the monitor's sources by their checksums.

    $ hawk run --headless stored/link.o
    Hello, world!
    $ hawk run --headless stored/hello.o
    Hello, world!

Each of those sources can still be listed.  If this fails, a built-in file has changed.  Where its
lines keep their numbers, `is_line_for_line` in program.c can vouch for the earlier text.

    $ sed -n 's/^file "\(<hawk>.*\)"$/list \1:1/p' stored/link.dbg > list-all
    $ wc -l < list-all | tr -d ' '
    11
    $ hawk debug -x list-all stored/link.o > /dev/null
