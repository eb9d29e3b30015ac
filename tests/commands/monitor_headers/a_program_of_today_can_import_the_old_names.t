DSPINI goes back to the first cell, and returns the columns.

    $ hawk run --max-steps 50M --type k old_names.a
    80k
