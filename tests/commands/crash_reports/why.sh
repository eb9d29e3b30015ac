#!/bin/sh
# Prints what `hawk run` says after the crash and its backtrace, up to the first finding.
hawk run "$@" 2>&1 >/dev/null | sed -e '1,3d' -e '/^    #[0-9]/d' -e '/^    [.][.][.] [0-9]/d' -e '/^A replay/,$d'
