#!/bin/sh
# switches.sh FILE NAME tries each switch on a source that earns the warning NAME, and stops at the
# first that does not work.
set -e
cp "$1" m.a
name=$2

# The heading of a listing has the time in it.
outputs() {
    cat m.o m.dbg
    tail -n +3 m.l
}

# The warning names its switch, and turning it off changes no output.
smal m.a 2>warning
grep -q " \[-W$name]\$" warning
outputs >warned
smal -Werror "-Wno-$name" m.a
outputs | diff warned -

# -Werror makes it an error.
smal -Werror m.a 2>error || test $? = 1
grep -q " \[-Werror,-W$name]\$" error

# hawk says the same as smal, and has the same switches.
status=0
hawk run -Werror m.a 2>said || status=$?
test $status = 1
diff error said
hawk run m.a 2>said
diff warning said
hawk run "-Wno-$name" m.a
hawk run -w m.a
