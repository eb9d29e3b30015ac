A link may not leave its folder, or lead to another submission or a file of the spec.

    $ mkdir in; cp crashes.a in/ann.a; cp crashes.a in/kept.txt; sh work.sh right in/bob
    $ echo SECRET >in/answer.txt; echo 'case "x"' >in/spec
    $ printf 'continue\nexpect screen contains "Hi"\ncase "y" 0\nexpect screen "answer.txt"\n' >>in/spec
    $ cd in; ln -s ../crashes.a out.a; ln -s ann.a twin.a; ln -s bob copy; ln -s bob/main.a part.a
    $ ln -s answer.txt peek.a; ln -s /dev/stdin input.a; ln -s . all; ln -s kept.txt fair.a
    $ hawk test --format gradebook spec ann.a bob out.a twin.a copy/ part.a peek.a input.a all fair.a </dev/null | cut -d, -f1,4,6
    student,score,problem
    ann.a,1,
    bob,1,
    out.a,0,packaging: it is a symbolic link that leads nowhere or leaves its folder
    twin.a,0,packaging: it is a symbolic link to another submission
    copy,0,packaging: it is a symbolic link to another submission
    part.a,0,packaging: it is a symbolic link to another submission
    peek.a,0,packaging: it is a symbolic link to a file of the spec
    input.a,0,packaging: it is a symbolic link that leads nowhere or leaves its folder
    all,0,packaging: it is a symbolic link that leads nowhere or leaves its folder
    fair.a,1,
