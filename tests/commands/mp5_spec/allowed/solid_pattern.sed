# mp5/init.a: every cell of the pattern is live.
/ASCII/s/[.]/X/g
