A container often has none.

    $ sh fake_machine.sh dnf 0 && sh ensure_tmux.sh
    2> ...
    $ cat log
    dnf install -y tmux
