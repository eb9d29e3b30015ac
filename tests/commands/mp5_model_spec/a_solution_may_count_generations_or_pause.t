Neither changes what the player sees.

    $ sh points.sh main.a counts_generations.sed
    100,10,5,10,10,10,5,10,5,10,10,10,5
    $ sh points.sh main.a pauses.sed
    100,10,5,10,10,10,5,10,5,10,10,10,5
