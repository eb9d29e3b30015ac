; All of today's headers.

        USE     "hawk.h"
        USE     "stdio.h"
        USE     "stdlib.h"
        USE     "string.h"
        USE     "float.h"
        USE     "exceptions.h"
        USE     "ascii.h"
