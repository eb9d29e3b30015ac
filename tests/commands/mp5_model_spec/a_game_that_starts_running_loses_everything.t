Every case starts in the editor.

    $ sh points.sh main.a starts_running.sed
    0,0,0,0,0,0,0,0,0,0,0,0,0
