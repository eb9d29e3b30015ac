Only one case needs the cursor's first place, but the cases about rules need the toggle too.

    $ sh points.sh command.a off_centre.sed
    95,10,0,10,10,10,5,10,5,10,10,10,5
    $ sh points.sh command.a wrong_toggle_key.sed
    50,10,5,10,10,0,0,10,0,0,0,0,5
