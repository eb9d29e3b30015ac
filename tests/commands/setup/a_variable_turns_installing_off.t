With HAWK_INSTALL=no, what is missing is an error, and the package manager is not run.

    $ sh fake_machine.sh dnf 0 && sh ensure_tmux.sh no
    2> ...
    [status 1]
    $ cat log
