# mp5/command.a: j never kills a cell.
/LIS  *R4,DEAD /s/DEAD/LIVE/
