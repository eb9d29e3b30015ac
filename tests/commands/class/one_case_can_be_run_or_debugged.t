The lines before the first case still hold, and the points are those of the one case.

    $ sh work.sh right class/ann; sh work.sh wrong class/bob; echo junk >class/ann/junk.a
    $ hawk test --class --case ends --format csv hi.spec class
    submission,score,max_score,ends
    ann,2,2,2
    bob,0,2,0
    [status 1]
    $ hawk test --case end hi.spec class/ann
    2> hi.spec: error: no case is called "end"; the cases are:
    2>     greets
    2>     ends
    [status 1]

The debugger opens on the machine that failed, with its past.

    $ printf 'print cell(0,1)\nreverse-continue\nprint steps\n' | hawk test --class --student bob --case greets --debug hi.spec class
    FAIL  greets (0/8)
          hi.spec:5:12: error: the screen does not contain "Hi"; it shows:
              expect screen contains "Hi"
                     ^
              | Ho
    At <hawk>/monitor.a:[...] (EXIT, #000000)
         [...]EXIT:[...]
    111 (#0000006F) 'o'
    This is power-on: there is nothing earlier.
    At <hawk>/monitor.a:[...] (EXIT, #000000)
         [...]EXIT:[...]
    0 (#00000000)
    [status 1]
    $ hawk test --case greets --debug hi.spec class/ann
    class/ann/junk.a: note: this source is left out, as the spec asks for other files
    pass  greets (8/8)
    The case passes, so there is nothing to debug.

It takes one case of one submission.

    $ hawk test --debug hi.spec class/ann
    2> hawk: error: --debug needs --case NAME, to say which case to open
    [status 1]
    $ hawk test --class --case ends --debug hi.spec class
    2> hawk: error: --debug takes one submission; pick one with --student NAME or --student ID
    [status 1]
    $ hawk test --class --student cy hi.spec class
    2> hawk: error: no student in the download has the name or id that --student gives
    [status 1]
    $ hawk test --student ann hi.spec class
    2> hawk: error: --student picks one student from a download, so it needs --class
    [status 1]
    $ hawk test --case ends --debug --format csv hi.spec class/ann
    2> hawk: error: --debug cannot go with --feedback, --coverage, --update or --format
    [status 1]
