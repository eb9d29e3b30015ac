A class shares one monitor for each machine.  The Hawk's would trap on the Sparrowhawk, and the
Sparrowhawk's would take more steps on the Hawk.  A program with long instructions fails on the
Sparrowhawk.

    $ cat > star.a <<'END'
    >         USE     "sparrowhawk.h"
    >         USE     "stdio.h"
    >         INT     MAIN
    > MAIN:   STORES  R1,R2
    >         ADDSI   R2,4
    >         LIS     R3,'*'
    >         LIL     R1,PUTCHAR
    >         JSRS    R1,R1
    >         ADDSI   R2,-4
    >         LOADS   PC,R2
    > END
    $ sed s/sparrowhawk/hawk/ star.a > long_star.a
    $ cat > star.spec <<'END'
    > case "Hawk"
    >     continue
    >     expect cell(0,0) == '*'
    > case "Sparrowhawk"
    >     machine sparrowhawk
    >     continue
    >     expect cell(0,0) == '*'
    > END
    $ hawk test --format gradebook star.spec star.a long_star.a > together
    [status 1]
    $ cut -d, -f1,4,5 together
    student,score,max_score
    star.a,2,2
    long_star.a,1,2

Each row, with its steps and cycles, is the one that the submission gets alone.

    $ for source in star.a long_star.a; do hawk test --format gradebook star.spec $source | sed 1d; done > alone
    $ sed 1d together | diff alone -
