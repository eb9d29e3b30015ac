The examples do not even leak.

    $ for example in "$ROOT"/programs/examples/*.a; do
    >     hawk run --check=leak "$example" --type ab. --in /dev/null >/dev/null || exit
    > done

Chess has only its own complaint about a bad file.

    $ cd "$ROOT/programs"
    $ echo 2 1 3 3 x | hawk run --check chess --in -
    2> chess: line 1: row 3 is off the board, which is 2 by 2
    [status 5]
    $ hawk run --check chess --in chess/chess.txt --out /dev/null >/dev/null

Life, and its variants:

    $ hawk run --check mp5 --type 'jhjkkumuj xxx j' >/dev/null
    $ hawk run --check mp5 --display 1x1 --type 'j x ' >/dev/null
    $ hawk run --check mp5/main.a mp5/command.a mp5-variants/gun.a mp5-variants/inverse_square.a \
    >     --type ' xx ' >/dev/null

Battleships with bad answers, played to its end, and for two players:

    $ hawk run --check battleships --type '1\n7\nz9\na1\nr\ne4\ne4\nq\n' >/dev/null
    $ squares=$(for c in a b c d e f g h; do printf "$c%s\n" 1 2 3 4 5 6 7 8; done)
    > hawk run --check battleships --type "2\n\nb7a\nr\n$squares" >/dev/null
    $ hawk run --check battleships --type '4\n1\na\nr\n\nb\nr\n\naa1\n\nbc3\n' >/dev/null
