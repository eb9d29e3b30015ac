#!/bin/sh
# ensure_tmux.sh [SETTING] asks for tmux as `make test` does, with only the stand-ins on the PATH.
HAWK_INSTALL=${1-} PATH=$PWD/bin /bin/sh "$ROOT/emulator/packaging/packages.sh" tmux
