Depth, letter case and an added .txt do not matter, and nor does what tools leave behind.

    $ mkdir -p deep/a/b deep/c deep/__MACOSX/a deep/.git
    $ cp main.a deep/a/b/MAIN.A; cp text.a deep/c/text.a.txt
    $ for name in __MACOSX/a/main.a .git/main.a ._main.a main.a~ '#main.a#' main.a.bak; do echo junk >"deep/$name"; done
    $ hawk test two.spec deep
    deep: 10/10 points, 3 of 3 cases
      pass  greets (8/8)
      pass  has no other source (0/0)
      pass  ends (2/2)

Another source is left out. Only the case with `exactly` minds it, and loses its points.

    $ mkdir -p extra/old; cp main.a text.a extra; echo junk >extra/try.a; echo junk >extra/old/main.a
    $ hawk test two.spec extra
    extra: 7/10 points, 2 of 3 cases
      extra/old/main.a: note: this source is left out, as main.a is graded instead
      extra/try.a: note: this source is left out, as the spec asks for other files
      pass  greets (8/8)
      FAIL  has no other source (-3/0)
            two.spec:8:11: error: there should be no other source, but the submission has old/main.a, try.a
                files exactly main.a text.a
                      ^
      pass  ends (2/2)
    [status 1]

The exact spelling wins at one depth. One source on the command line may have any name.

    $ mkdir twin; cp main.a text.a twin; echo junk >twin/Text.a.txt
    $ hawk test --format csv two.spec twin
    submission,score,max_score,greets,has no other source,ends
    twin,10,10,8,0,2
    $ cp text.a words.a; printf 'files mp1.a\nexpect M[GREETING] != 0\n' >one.spec
    $ hawk test one.spec words.a
    words.a: 1/1 points, 1 of 1 cases
      pass  one.spec (1/1)

A file that the spec links need not be there.

    $ mkdir half; cp main.a half; printf 'files main.a text.a\nlink text.a\ncontinue\nexpect ended\n' >linked.spec
    $ hawk test linked.spec half
    half: 1/1 points, 1 of 1 cases
      pass  linked.spec (1/1)
