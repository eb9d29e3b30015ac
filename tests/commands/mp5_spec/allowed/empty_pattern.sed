# second/init.a: no cell is live at first.
s/^SEEDS:.*/SEEDS: W -1/
