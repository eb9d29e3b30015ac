smal_dump checks the rules of the index and of the line syntax on every file that it is given.
If the index missed a mention or misplaced one, renaming would change the object.

    $ cp -R "$ROOT"/programs . && chmod -R u+w programs && cd programs
    $ for source in mp5/*.a chess/*.a battleships/*.a system/*.a; do
    >     smal_dump renamed $source >${source%.a}.new.a && smal -L $source && smal -L ${source%.a}.new.a &&
    >     cmp ${source%.a}.o ${source%.a}.new.o || echo $source differs
    > done
    $ test "$(cat */*.new.a | grep -c new_)" -gt 1000
