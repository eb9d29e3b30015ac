A side comment is no header, and nor is a ruled line.

    $ sh findings.sh routines.a
    routines.a:27 uncommented-routine
    routines.a:30 uncommented-routine
    routines.a:32 uncommented-routine
