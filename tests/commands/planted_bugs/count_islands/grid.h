; grid.h -- the grid, and how to use fill.a

ROWS    =       6
COLS    =       8

        COMMON  GRID,ROWS*COLS*4 ; int grid[ROWS][COLS]

        EXT     FILL            ; sink the island at row R3, column R4,
                                ; and return its size in R3
