No name or output can pass for a formula, a directive or a tag.

    $ mv misprints '=bad, "<&>"'
    $ hawk test --format csv class.spec =bad* good
    submission,score,max_score,prints # TODO <it>,'=doubles
    "'=bad, ""<&>""",1,3.5,0,1
    good,3.5,3.5,2.5,1
    [status 1]
    $ hawk test --format tap class.spec =bad* good
    TAP version 13
    1..4
    not ok 1 - =bad, "<&>": prints \# TODO <it>
    # class.spec:7:8: error: the screen differs from answer.txt
    # expect screen "answer.txt"
    #        ^
    # row | expected | actual
    #   0 | SECRET   | S]]>ET
    #        ^^^        ^^^
    ok 2 - =bad, "<&>": =doubles
    ok 3 - good: prints \# TODO <it>
    ok 4 - good: =doubles
    [status 1]
    $ hawk test --format junit class.spec =bad* good
    <?xml version="1.0" encoding="UTF-8"?>
    <testsuites tests="4" failures="1">
      <testsuite name="=bad, &quot;&lt;&amp;&gt;&quot;" tests="2" failures="1" errors="0">
        <testcase classname="=bad, &quot;&lt;&amp;&gt;&quot;" name="prints # TODO &lt;it&gt;">
          <failure message="failed">class.spec:7:8: error: the screen differs from answer.txt
    expect screen &quot;answer.txt&quot;
           ^
    row | expected | actual
      0 | SECRET   | S]]&gt;ET
           ^^^        ^^^
    </failure>
        </testcase>
        <testcase classname="=bad, &quot;&lt;&amp;&gt;&quot;" name="=doubles"/>
      </testsuite>
      <testsuite name="good" tests="2" failures="0" errors="0">
        <testcase classname="good" name="prints # TODO &lt;it&gt;"/>
        <testcase classname="good" name="=doubles"/>
      </testsuite>
    </testsuites>
    [status 1]

Gradescope's format has room for one submission only.

    $ hawk test --format gradescope class.spec good good
    2> hawk: error: this format holds the results of one submission
    [status 1]
