; A header beside the source.
R0      =       0
