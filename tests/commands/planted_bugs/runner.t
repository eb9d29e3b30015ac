The runner is tried with a stand-in for `hawk`, so that this case does not depend on the checks.
It gives each kind of verdict, and passes once they are recorded.

    $ mkdir -p bin set/tiny && cp stand_in.sh bin/hawk && chmod +x bin/hawk
    $ cp runner.json set/tiny && cp runner.bugs set/tiny/bugs && echo A > set/tiny/screen
    $ PATH="$PWD/bin:$PATH" test_planted_bugs --table set
    tiny/by-finding                            explained by one; findings: one
    tiny/by-note                               explained by two; findings: one two
    tiny/by-trail                              explained by crash
    tiny/by-backtrace                          wrongly blamed; findings: one
    tiny/other-file                            unexplained
    kind        bugs  explained  unexplained  wrongly blamed
    heap           2          2            0               0
    loop           2          1            0               1
    logic          1          0            1               0
    all            5          3            1               1
    Explained: 3 of 5 (60%)
    Explained only by a comment that differs: 0
    Bugs with more than one finding: 1
    Correct programs with a false alarm: 0 of 1
    $ PATH="$PWD/bin:$PATH" test_planted_bugs --record set
    $ sh altered.sh bugs ''

It fails if an explanation is lost or comes from another check, if a bug is newly blamed on the wrong line, or
if it gets more findings than it had.

    $ sh altered.sh bugs 's/^verdict: unexplained/verdict: explained by crash/'
    tiny/other-file
      was: explained by crash; findings:
      now: unexplained; findings:
    [status 1]
    $ sh altered.sh bugs 's/^verdict: explained by one/verdict: explained by three/'
    tiny/by-finding
      was: explained by three; findings: one
      now: explained by one; findings: one
    [status 1]
    $ sh altered.sh bugs 's/^verdict: wrongly blamed/verdict: unexplained/'
    tiny/by-backtrace
      was: unexplained; findings: one
      now: wrongly blamed; findings: one
    [status 1]
    $ sh altered.sh bugs 's/^findings: one two/findings: two/'
    tiny/by-note
      was: explained by two; findings: two
      now: explained by two; findings: one two
    [status 1]

A better verdict passes.

    $ sh altered.sh bugs 's/^verdict: .*/verdict: wrongly blamed/'

It fails if the correct program has the wrong screen, or gets a message.

    $ sh altered.sh screen 's/A/C/'
    the program does not end with the expected screen
    [status 1]
    $ sh altered.sh runner.json '$a\
    > x.a:1:1: warning: odd [-Wodd]'
    x.a:1:1: warning: odd [-Wodd]
    [status 1]

It refuses a bug that does not fit the source, or that does no harm.

    $ sh altered.sh bugs 's/^line: runner.json:2/line: runner.json:1/'
    tiny/by-finding: runner.json:1 is not the line to be removed
    [status 1]
    $ sh altered.sh bugs 's/"display": \[\]/"display": ["A"]/'
    tiny/by-finding: does not change what the program does
    [status 1]
