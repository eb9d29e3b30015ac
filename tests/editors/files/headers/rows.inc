HEIGHT  =       24
