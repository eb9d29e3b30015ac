Without a name, they are listed by kind.

    $ hawk help | grep '^[^ ]'
    usage: hawk help [NAME...]
    NAME is one of these, in either case, or a symbol that a header defines.
    The subcommands:
    The instructions:
    The directives:
    The functions:
    The monitor routines:
    The standard headers:
    The run-time checks:
    The warnings:
    The style rules:

Each name in the plain list has help, and is there once.

    $ hawk help --list >names
    $ sort names | uniq -d
    $ xargs hawk help <names >pages
    $ grep -x -c -e ADDSI -e DSPAT -e run -e leak names
    4
