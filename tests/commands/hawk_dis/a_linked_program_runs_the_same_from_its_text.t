Without a debug table the text is the whole image. With one, it is the program without the monitor.

    $ cp "$ROOT"/programs/mp5/* .
    $ for name in main command init rules; do smal $name.a || exit; done
    $ hawklink main.o command.o init.o rules.o
    $ hawk dis link.o >named.a
    $ rm link.dbg && hawk dis link.o >whole.a
    $ hawk run link.o --type ' xx ' --registers >expected
    $ hawk run whole.a --type ' xx ' --registers >actual && diff expected actual
    $ hawk run whole.a named.a --type ' xx ' --registers >actual && diff expected actual
