; A header in a folder.
ROWS    =       8
