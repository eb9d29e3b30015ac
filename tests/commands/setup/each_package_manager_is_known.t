The first run installs what is missing, and the second has nothing to do.

    $ sh fake_machine.sh apt-get 1000 && sh ensure_tmux.sh
    2> Missing: tmux[...]
    2> ...
    $ sh ensure_tmux.sh && cat log
    sudo apt-get update -qq
    sudo apt-get install -y -qq --no-install-recommends tmux

    $ sh fake_machine.sh dnf 1000 && sh ensure_tmux.sh
    2> Missing: tmux[...]
    2> ...
    $ sh ensure_tmux.sh && cat log
    sudo dnf install -y tmux

    $ sh fake_machine.sh pacman 1000 && sh ensure_tmux.sh
    2> Missing: tmux[...]
    2> ...
    $ sh ensure_tmux.sh && cat log
    sudo pacman -S --needed --noconfirm tmux

    $ sh fake_machine.sh brew 1000 && sh ensure_tmux.sh
    2> Missing: tmux[...]
    2> ...
    $ sh ensure_tmux.sh && cat log
    brew install tmux
