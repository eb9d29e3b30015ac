What one line draws does not depend on how often others have drawn, or on other cases.

    $ cat > spec <<'END'
    > case "first"
    >     repeat TURNS
    >         set $x = random(5)
    >     end
    > case "second"
    >     repeat 3
    >         repeat TURNS
    >             set $x = random(5)
    >         end
    >         printf "%d %d\n", random(1000), random(1000)
    >     end
    >     expect random(1000) < 0
    > END
    $ printf 'TURNS = 1\n W 0\n' > one.a; printf 'TURNS = 7\n W 0\n' > seven.a
    $ hawk test spec one.a | sed 1d | tee one.txt
      pass  first (1/1)
      FAIL  second (0/1)
            321 963
            258 623
            754 132
            spec:12:12: error: expected random(1000) < 0
                expect random(1000) < 0
                       ^
                random(1000) is 91 (#0000005B)
    $ hawk test spec seven.a | sed 1d | cmp - one.txt

A script draws the same, with the first case gone and a comment added.

    $ sed '1,4d; 6i\
    > ; random(2)' spec | hawk debug seven.a 2>/dev/null
    321 963
    258 623
    754 132
    [status 1]

Every value from 0 to N - 1 comes up, and no other.

    $ printf 'repeat 200\nprint/d random(6)\nend\n' | hawk debug one.a | sort -u | xargs
    0 1 2 3 4 5
    $ echo 'print random(0)' | hawk debug one.a
    2> <stdin>:1:16: error: random(N) needs an N of at least 1, not 0
    2> print random(0)
    2>                ^
    [status 1]
