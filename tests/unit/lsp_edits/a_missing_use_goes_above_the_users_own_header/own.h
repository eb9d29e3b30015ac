SIZE    =       4
