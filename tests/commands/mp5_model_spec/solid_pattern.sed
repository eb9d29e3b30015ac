# Every cell of the pattern is alive.
/ASCII/s/[.]/X/g
