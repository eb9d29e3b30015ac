The line is shown with its tabs expanded.

    $ hawk run tabs_and_utf8.a
    2> tabs_and_utf8.a:7:21: error: 'NULLL' is not defined
    2> MAIN:   ASCII   "café", NULLL
    2>                         ^~~~~
    [status 1]
