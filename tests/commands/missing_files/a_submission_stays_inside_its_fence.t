The grader tries a full path in the -U folders, whether it is missing or may not be read.

    $ mkdir ada bob secret && cp skeleton.a ada && echo 'COUNT = 99' >secret/task4.h
    $ sed "s,/no/such/course,$PWD/secret," skeleton.a >bob/skeleton.a
    $ hawk test -U course count.spec ada bob | grep points
    ada: 1/1 points, 1 of 1 cases
    bob: 1/1 points, 1 of 1 cases
    $ hawk test count.spec bob | grep -o 'a submission may .*'
    a submission may read only its own files and those of the -U folders

A link in such a folder does not lead out.

    $ mkdir linked && ln -s ../secret/task4.h linked/task4.h
    $ hawk test -U linked count.spec ada | grep -o -e '[01]/1 points' -e 'cannot find .*'
    0/1 points
    cannot find the file '/no/such/course/task4.h'

Only a file that the submission may read is offered.

    $ cp toy.inc ada; echo 'USE "Toy.inc"' >ada/skeleton.a
    $ hawk test count.spec ada | grep -o 'cannot find .*'
    cannot find the file 'Toy.inc'; did you mean 'toy.inc'? Upper and lower case differ
    $ echo 'USE "../ada/Toy.inc"' >bob/skeleton.a
    $ hawk test count.spec bob | grep -o 'cannot find .*'
    cannot find the file '../ada/Toy.inc'
    $ echo 'USE "../Secret/../ada/toy.inc"' >ada/skeleton.a
    $ hawk test count.spec ada | grep -o 'cannot find .*'
    cannot find the file '../Secret/../ada/toy.inc'; did you mean 'toy.inc'?
