That holds even before the program's definition, and when the headers are used twice.

    $ hawk run --max-steps 100k --display 5x40 own_names.a
    cm
