# mp5/main.a: it never asks the size of the display.
s/CALL  *DSPINI/LIS R3,80\
LIS R4,24/
