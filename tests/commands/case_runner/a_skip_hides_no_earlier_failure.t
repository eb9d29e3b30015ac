Status 77 skips only the rest of a case.

    $ sh run.sh skipped
    [  FAILED  ] wrong_before.t
    [  SKIPPED ] right_so_far.t
    [status 1]
