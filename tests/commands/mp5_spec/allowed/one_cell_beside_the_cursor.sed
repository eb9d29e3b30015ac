# second/init.a: the pattern is one cell, at row 12, column 40, and dies at once.
s/^SEEDS:.*/SEEDS: W 1000,-1/
