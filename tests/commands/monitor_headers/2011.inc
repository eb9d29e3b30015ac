; The headers that a program of 2011 starts with.

        USE     "hawk.h"
        USE     "monitor.h"
