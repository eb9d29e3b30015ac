A submission is named without its final slash.

    $ hawk test class.spec good/
    good: 3.5/3.5 points, 2 of 2 cases
      pass  prints # TODO <it> (2.5/2.5)
      pass  =doubles (1/1)

The cells that differ are marked.

    $ mv misprints '=bad, "<&>"'
    $ hawk test class.spec =bad* good
    =bad, "<&>": 1/3.5 points, 1 of 2 cases
      FAIL  prints # TODO <it> (0/2.5)
            class.spec:7:8: error: the screen differs from answer.txt
            expect screen "answer.txt"
                   ^
            row | expected | actual
              0 | SECRET   | S]]>ET
                   ^^^        ^^^
    good: 3.5/3.5 points, 2 of 2 cases
    1 of 2 submissions passed every case.
    [status 1]
