Two equal candidates, a mixture of versions and a missing file run nothing. The score stops at 0.

    $ mkdir -p tie/v1 tie/v2 mixed/new short
    $ cp main.a text.a tie/v1; cp main.a text.a tie/v2
    $ cp main.a mixed; cp main.a text.a mixed/new
    $ cp main.a short; cp text.a short/txet.a
    $ hawk test --format csv two.spec tie mixed short
    submission,score,max_score,greets,has no other source,ends
    tie,0,10,0,-3,0
    mixed,0,10,0,-3,0
    short,0,10,0,-3,0
    [status 1]
    $ hawk test two.spec tie mixed short | grep '^ *[a-z]*: error' | uniq
            tie: error: two files could be main.a: v1/main.a and v2/main.a
            mixed: error: two files could be main.a: main.a and new/main.a
            short: error: text.a is missing; the submission has txet.a

A stray file is not given as the reason when the program does not assemble.

    $ mkdir both; cp main.a both; echo 'W 1,' | tee both/text.a >both/stray.a
    $ printf 'files main.a text.a\ncase "a"\nfiles exactly main.a text.a\ncase "b"\n' >first.spec
    $ hawk test --format gradebook first.spec both | grep -o 'packaging\|does not assemble'
    does not assemble
