#!/bin/sh
# Prints the flags that compile or link with some libraries, which are named as for pkg-config.
#
#     sh emulator/packaging/library.sh --cflags ncursesw libarchive
#     sh emulator/packaging/library.sh --libs ncursesw
#
# Where pkg-config does not know one, it is linked by its plain name.  Homebrew keeps a library that
# macOS also has, such as ncurses, off every search path, so its folder is searched here.
set -eu

wanted=$1
shift

system=$(uname -s)
homebrew=
if [ "$system" = Darwin ]; then
    homebrew=${HOMEBREW_PREFIX:-$(brew --prefix 2>/dev/null || true)}
fi

homebrew_folder() {
    folder=$homebrew/opt/$1
    [ "$1" != ncursesw ] || folder=$homebrew/opt/ncurses
    if [ -n "$homebrew" ] && [ -d "$folder" ]; then echo "$folder"; fi
}

ask_pkg_config() (
    option=--libs
    [ "$wanted" = --libs ] || option=--cflags-only-I
    [ -z "$2" ] || export PKG_CONFIG_PATH="${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$2/lib/pkgconfig"
    ${PKG_CONFIG:-pkg-config} $option "$1" 2>/dev/null
)

# Apple's own ncurses has wide characters, but no w in its name.
guess() {
    if [ "$wanted" = --cflags ]; then
        echo "${2:+-I$2/include}"
    elif [ "$system:$1:$2" = Darwin:ncursesw: ]; then
        echo -lncurses
    else
        echo "${2:+-L$2/lib }-l${1#lib}"
    fi
}

for name in "$@"; do
    folder=$(homebrew_folder "$name")
    ask_pkg_config "$name" "$folder" || guess "$name" "$folder"
done
