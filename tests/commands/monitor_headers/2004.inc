; The headers that a program of 2004 starts with.

        USE     "hawk.macs"
        USE     "monitor.h"
