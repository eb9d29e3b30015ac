#!/bin/sh
# `files.sh install` and `files.sh uninstall`, both from the one list in each_file.
# install.mk supplies the variables.
set -eu
umask 022

# Not every shell expands the ~ of `make PREFIX=~/.local`.
expand_home() {
    case $1 in
    \~ | \~/*) printf '%s\n' "$HOME${1#\~}" ;;
    *) printf '%s\n' "$1" ;;
    esac
}

absolute() {
    path=$(expand_home "$1")
    case $path in
    '' | /*) printf '%s\n' "${path%/}" ;;
    *) printf '%s\n' "$PWD/${path%/}" ;;
    esac
}

stage=$(absolute "${DESTDIR:-}")
prefix=$(absolute "${PREFIX?}")
vim=$(absolute "${VIMDIR?}")
data=$prefix/share/$PACKAGE
docs=$prefix/share/doc/$PACKAGE

# each_file ACTION runs ACTION KIND SOURCE TARGET for everything that is installed.
each_file() {
    completions=$prefix/share/bash-completion/completions
    for name in hawk hawklink smal; do
        "$1" command "$BUILD/bin/$name" "$prefix/bin/$name"
        "$1" manual "docs/man/$name.1" "$prefix/share/man/man1/$name.1"
    done
    "$1" link smal "$prefix/bin/smal32"
    "$1" link smal.1 "$prefix/share/man/man1/smal32.1"
    "$1" text emulator/packaging/completion.bash "$completions/hawk"
    for name in hawklink smal smal32; do
        "$1" link hawk "$completions/$name"
    done
    for name in syntax/smal.vim ftdetect/smal.vim; do
        "$1" text "emulator/packaging/vim/$name" "$vim/$name"
    done
    for name in setup.sh run_autograder; do
        "$1" command "emulator/packaging/gradescope/$name" "$data/gradescope/$name"
    done
    for file in programs/*/*.* programs/*/*/*.*; do
        case $file in
        *.o | *.l | *.d | *.dbg | *~) ;; # left by someone's own work in the source tree
        *) "$1" text "$file" "$data/$file" ;;
        esac
    done
    for file in README.md docs/*.md docs/images/*; do
        "$1" text "$file" "$docs/$file"
    done
}

fill_in_manual() {
    # The prefix is escaped for roff, and then for sed.
    escaped=$(printf '%s\n' "$prefix" | sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/[\\|&]/\\&/g')
    sed -e "s|@VERSION@|$VERSION|g" -e "s|@PREFIX@|$escaped|g" "$1"
}

# The rename lets a command be replaced while it runs.
install_file() {
    target=$stage$3
    mkdir -p "${target%/*}"
    rm -f "$target.new"
    case $1 in
    link) ln -s "$2" "$target.new" ;;
    manual) fill_in_manual "$2" >"$target.new" ;;
    command) install -m 755 "$2" "$target.new" ;;
    text) install -m 644 "$2" "$target.new" ;;
    esac
    mv -f "$target.new" "$target"
}

# Our own folders go once they are empty.  Shared ones, such as bin, stay.
uninstall_file() {
    rm -f "$stage$3"
    folder=${3%/*}
    while is_own_folder "$folder" && rmdir "$stage$folder" 2>/dev/null; do
        folder=${folder%/*}
    done
}

is_own_folder() {
    case $1/ in
    "$data"/* | "$docs"/*) return 0 ;;
    *) return 1 ;;
    esac
}

each_file "$1_file"
case $1 in
install) printf 'Installed in %s/\n' "$stage$prefix" ;;
uninstall) printf 'Removed from %s/\n' "$stage$prefix" ;;
esac
