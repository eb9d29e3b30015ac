The good one, at the end, keeps its marks.

    $ mkdir empty
    $ echo loops crashes typo bomb empty absent good >class
    $ hawk test --max-steps 1M class.spec $(cat class) --format csv | cut -d, -f1,2
    submission,score
    loops,1
    crashes,1
    typo,0
    bomb,0
    empty,0
    absent,0
    good,3.5

The report does not depend on how many run at once, and it explains the crash.

    $ hawk test --max-steps 1M class.spec $(cat class) -j 1 >one
    [status 1]
    $ hawk test --max-steps 1M class.spec $(cat class) -j 7 >seven
    [status 1]
    $ diff one seven
    $ grep -o '\[rom-store]' one
    [rom-store]

There is a step limit even if none is given.

    $ hawk test class.spec loops
    ...
    [...]the limit of 50000000 steps ran out[...]
    ...
    [status 1]

Nothing is written in a submission's folder.

    $ ls -A good typo
    good:
    main.a

    typo:
    main.a
