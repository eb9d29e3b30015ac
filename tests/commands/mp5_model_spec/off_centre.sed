# The cursor starts a quarter of the way across, in place of half.
/SR  *R3,1/s/,1/,2/
