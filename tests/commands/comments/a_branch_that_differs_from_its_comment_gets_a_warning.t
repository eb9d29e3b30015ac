There is a warning for each branch that puts its limit on the wrong side. The status is still 0.

    $ hawk run --check limits.a 2>said && grep warning said
    limits.a:10:9: warning: the comment says `++k <= LAST`, but BLT goes the other way when the two are equal, as they now are; write BLE, or mend the comment [comment-mismatch]
    limits.a:13:9: warning: the comment says `ch <= 'Z'`, but BGEU goes the other way when the two are equal, as they now are; write BGTU, or mend the comment [comment-mismatch]
    limits.a:16:9: warning: the comment says `--n > 0`, but BGE goes the other way when the two are equal, as they now are; write BGT, or mend the comment [comment-mismatch]
    limits.a:20:9: warning: the comment says `p->next < end`, but BLE goes the other way when the two are equal, as they now are; change the branch, or mend the comment [comment-mismatch]
    limits.a:23:9: warning: the comment says `x<0`, but BGT goes the other way when the two are equal, as they now are; write BGE, or mend the comment [comment-mismatch]

Where the layout shows which way a branch must go, the opposite gets one too.

    $ hawk run --check opposites.a 2>said && grep warning said
    opposites.a:8:9: warning: the comment says `ch == '<'`, but BEQ goes the opposite way; write BNE, or mend the comment [comment-mismatch]
    opposites.a:14:9: warning: the comment says `++i < 10`, but BGE goes the opposite way; write BLT, or mend the comment [comment-mismatch]
    opposites.a:16:9: warning: the comment says `a != b`, but BNE goes the opposite way; write BEQ, or mend the comment [comment-mismatch]

It is not a finding, so it fails no case, and does not stop the debugger. It is given once, however often the run is replayed.

    $ hawk run --check --json opposites.a 2>/dev/null | sed -n '/"findings"/,/}/p'
      "findings": [],
      "warnings": [
        {
          "message": "the comment says `ch == '<'`, but BEQ goes the opposite way; write BNE, or mend the comment",
          "file": "opposites.a",
          "line": 8,
          "address": 4102,
          "check": "comment-mismatch"
        },
    $ hawk test ends.spec opposites.a
    opposites.a: 1/1 points, 1 of 1 cases
      pass  ends (1/1)
    $ printf 'check on\ncontinue\nreverse-continue\ncontinue\n' | hawk debug opposites.a 2>&1 | grep -c comment-mismatch
    3

It needs `--check`, and can be left out.

    $ hawk run limits.a
    $ hawk run --check --no-check comment-mismatch limits.a

There are at most ten.

    $ hawk run --check many.a 2>said && grep -c warning: said && grep note: said
    10
    many.a:48:9: note: there are more than 10 warnings, so this one and any later are not given
