The second number of each line is the most steps that the call may take.

    $ sh cost.sh 1 20     # PUTCHAR
    $ sh cost.sh 2 65     # PUTAT
    $ sh cost.sh 3 220    # PUTSTR
    $ sh cost.sh 4 65     # TIMES
    $ sh cost.sh 5 65     # DIVIDEU
