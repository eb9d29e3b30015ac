The cases about the editor keep their points.

    $ sh points.sh rules.a misses_a_neighbour.sed
    70,10,5,10,10,10,5,10,5,0,0,0,5
    $ sh points.sh rules.a wrong_survival.sed
    70,10,5,10,10,10,5,10,5,0,0,0,5
