A full path that does not exist is tried in the -U folders, the last first.

    $ smal skeleton.a
    2> skeleton.a:3:17: error: cannot find the file '/no/such/course/task4.h'
    2>         USE     "/no/such/course/task4.h"
    2>                 ^~~~~~~~~~~~~~~~~~~~~~~~~
    [status 1]
    $ mkdir later && echo 'COUNT = 4' >later/task4.h
    $ smal -D -U course skeleton.a && grep -w COUNT skeleton.d
    	COUNT	=#00000003
    $ smal -D -U course -U later skeleton.a && grep -w COUNT skeleton.d
    	COUNT	=#00000004

One that exists is used, or is an error if it cannot be read.

    $ sh try.sh "$PWD/later/task4.h" ' B 252+COUNT' -U course
    256 does not fit in a byte (-128 to 255)
    $ mkdir -p odd/task4.h; sh try.sh "$PWD/odd/task4.h" '' -U course | sed "s,$PWD,,"
    cannot read '/odd/task4.h': Is a directory

A standard header's name still means that header.

    $ echo 'ERROR' >later/stdio.h; sh try.sh /no/such/stdio.h ' W PUTS' -U later
