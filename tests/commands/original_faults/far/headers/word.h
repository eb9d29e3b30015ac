        W       1
