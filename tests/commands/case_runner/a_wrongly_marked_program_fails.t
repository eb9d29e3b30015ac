One program is right, and each of the others has one fault.

    $ cd marked
    $ sed 's/; <- .*//' right.check.a >unmarked.check.a
    $ sed 's/; <- .*/; <- rom-store/' right.check.a >other_check.check.a
    $ { echo '; status: 2'; cat right.check.a; } >other_status.check.a
    $ { echo '; says: all is well'; cat right.check.a; } >other_words.check.a
    $ cd .. && sh run.sh marked
    [  FAILED  ] other_check.check.a
    [  FAILED  ] other_status.check.a
    [  FAILED  ] other_words.check.a
    [  FAILED  ] unmarked.check.a
    [status 1]
