No path or link leads out of its folder, even to a folder whose name starts in the same way.

    $ mkdir spy spy-too
    $ ln -s ../answer.txt spy/link.h && ln -s .. spy/up
    $ cp answer.txt spy-too/x.h && cp answer.txt hawk.h
    $ sh spy.sh ../answer.txt class.spec spy
    a submission may read only its own files
    $ sh spy.sh "$(pwd -P)/answer.txt" class.spec spy
    a submission may read only its own files
    $ sh spy.sh link.h class.spec spy
    a submission may read only its own files
    $ sh spy.sh up/good/main.a class.spec spy
    a submission may read only its own files
    $ sh spy.sh ../spy-too/x.h class.spec spy
    a submission may read only its own files
    $ sh spy.sh ../answer.txt class.spec -U headers spy
    a submission may read only its own files

A lone file may not read the spec's files beside it, or another submission.

    $ rm hawk.h
    $ sh spy.sh answer.txt class.spec flat.a
    a submission may read only its own files
    $ sh spy.sh good/main.a class.spec flat.a good
    a submission may read only its own files

A source may not be a link to someone else's.

    $ ln -sf ../good/main.a spy/main.a
    $ hawk test class.spec spy
    spy: 0/3.5 points, 0 of 2 cases
    ...
    [status 1]

The course's headers and the standard ones can be read.

    $ hawk test -U headers class.spec honest
    honest: 3.5/3.5 points, 2 of 2 cases
      pass  prints # TODO <it> (2.5/2.5)
      pass  =doubles (1/1)
