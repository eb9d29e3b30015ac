VALUE   =       7
