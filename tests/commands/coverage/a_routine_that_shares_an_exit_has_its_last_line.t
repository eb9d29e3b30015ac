Otherwise lcov 2.3 would count line 9 as part of UNUSED, and refuse the file.

    $ hawk run --coverage out shares.a && sed '/end_of_record/q' out | grep -E '^(FN|FNDA|DA):'
    FN:5,USED
    FNDA:1,USED
    FN:7,8,UNUSED
    FNDA:0,UNUSED
    FN:11,IDLE
    FNDA:0,IDLE
    DA:5,1
    DA:6,1
    DA:7,0
    DA:8,0
    DA:9,1
    DA:11,0

Nor does it allow a routine that was called and has no line that ran, or the other way about.

    $ printf 'until USED\n' | hawk debug --coverage stopped shares.a >/dev/null && grep ,USED stopped
    FN:5,USED
    FNDA:0,USED
    $ printf 'start\nset PC = UNUSED\nstep\n' | hawk debug --coverage put shares.a >/dev/null && grep ,UNUSED put
    FN:7,UNUSED
    FNDA:1,UNUSED

    $ command -v genhtml >/dev/null || exit 77
    $ for file in out stopped put; do genhtml -q --branch-coverage -o pages $file >log 2>&1 || cat log; done
