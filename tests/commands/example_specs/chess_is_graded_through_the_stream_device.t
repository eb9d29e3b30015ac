Our own program earns full marks.

    $ hawk test "$ROOT/programs/chess-spec/chess.spec" "$ROOT/programs/chess"
    [...]chess: 50/50 points, 8 of 8 cases
    ...

One that takes a square twice loses only that case.

    $ cp -R "$ROOT/programs/chess" twice; chmod -R u+w twice
    $ sed 's/BEQ  *SQUAREFREE/BR SQUAREFREE/' "$ROOT/programs/chess/parse.a" >twice/parse.a
    $ hawk test "$ROOT/programs/chess-spec/chess.spec" twice | grep -e points -e FAIL -e error
    twice: 47/50 points, 7 of 8 cases
      FAIL  a square that is used twice is refused (0/3)
            [...]: error: This input is bad, so the program should give SETRESULT a number other than 0.

One that mixes up two pieces loses the case that shows them.

    $ cp -R "$ROOT/programs/chess" mixed; chmod -R u+w mixed
    $ for file in "$ROOT"/programs/chess/*.a; do
    >     sed 's/"queen"/"?"/; s/"bishop"/"queen"/; s/"?"/"bishop"/' "$file" >"mixed/${file##*/}"
    > done
    $ hawk test "$ROOT/programs/chess-spec/chess.spec" mixed | grep -e points -e FAIL
    mixed: 40/50 points, 7 of 8 cases
      FAIL  each piece has its own character (0/10)
