Scripts cut options short.  Whatever options are added, each form that version 1.0 took keeps its meaning.

    $ sh abbreviate.sh <released_options.txt
    117 tried

A form that is unclear is noticed.

    $ echo "speed s" | sh abbreviate.sh
    --sp
    --s
    5 tried

The short form takes its value as the long one does.

    $ hawk run --d=2x9 --ty ab --max-steps 10k one_key.a
    a
