; A home-made CPU that has only registers so far.
R0      =       8
