It, and the screens that it names, are hidden from submissions and are never overwritten.

    $ hawk test shared.spec good
    good: 2/2 points, 2 of 2 cases
      pass  one (1/1)
      pass  two (1/1)
    $ sh spy.sh answer.txt shared.spec flat.a
    a submission may read only its own files
    $ sh spy.sh steps shared.spec flat.a
    a submission may read only its own files
    $ hawk test --coverage answer.txt shared.spec good
    ...
    2> hawk: error: answer.txt is an input, so it will not be overwritten
    [status 1]
    $ cat answer.txt
    SECRET

Its errors are found before anything is graded, even if it reads itself.

    $ mv faulty_steps steps
    $ hawk test shared.spec good
    2> steps:1:8: error: steps would source itself without end
    2> source steps
    2>        ^
    2> steps:2:15: error: cannot read absent: No such file or directory; --update records it from a model solution
    2> expect screen absent
    2>               ^
    2> steps:3:1: error: a case must start in the spec itself
    2> case "three"
    2> ^
    [status 1]
