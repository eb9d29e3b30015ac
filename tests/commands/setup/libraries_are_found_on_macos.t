These stand-ins make a Mac that has Homebrew, but no pkg-config.

    $ mkdir mac && printf '#!/bin/sh\necho Darwin\n' >mac/uname && printf '#!/bin/sh\necho brewed\n' >mac/brew
    $ printf '#!/bin/sh\nPATH=mac:$PATH HOMEBREW_PREFIX= exec sh "$ROOT/emulator/packaging/library.sh" "$@"\n' >mac/library
    $ chmod +x mac/*
    $ PKG_CONFIG=false mac/library --libs ncursesw libedit
    -lncurses
    -ledit

Homebrew's own ncurses and libarchive are in folders that no compiler searches.

    $ mkdir -p brewed/opt/ncurses brewed/opt/libarchive/lib/pkgconfig
    $ PKG_CONFIG=false mac/library --libs ncursesw libarchive
    -Lbrewed/opt/ncurses/lib -lncursesw
    -Lbrewed/opt/libarchive/lib -larchive
    $ PKG_CONFIG=false mac/library --cflags libarchive
    -Ibrewed/opt/libarchive/include

Nor does pkg-config, unless it is told to.

    $ printf 'Name: a\nDescription: a\nVersion: 1\nLibs: -lbrewed\n' >brewed/opt/libarchive/lib/pkgconfig/libarchive.pc
    $ PKG_CONFIG_PATH= mac/library --libs libarchive
    -lbrewed[...]
