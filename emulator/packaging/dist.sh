#!/bin/sh
# Makes the source tarball, from a clone or from an unpacked tarball.  install.mk supplies the variables.
set -eu
umask 022

name=$PACKAGE-$VERSION
work=$BUILD/dist

list_sources() {
    if [ -e .git ]; then
        git -c core.quotePath=false ls-files
    else
        find Makefile README.md docs emulator programs smal tests ! -type d
        for dot_file in .ci .clang-format .clang-tidy .gitattributes .gitignore; do
            if [ -e $dot_file ]; then find $dot_file ! -type d; fi
        done
    fi
}

# So that the tarball does not tell who made it, or in what order the disk holds the files.
pack() {
    case $(tar --version 2>/dev/null) in
    *GNU*) tar --sort=name --owner=0 --group=0 --numeric-owner "$@" ;;
    *) tar "$@" ;;
    esac
}

rm -rf "$work"
mkdir -p "$work/$name"
list_sources >"$work/files"
tar -cf "$work/sources.tar" -T "$work/files"
tar -xf "$work/sources.tar" -C "$work/$name"
chmod -R u+w,go-w,a+rX "$work/$name"
pack -czf "$work/$name.tar.gz" -C "$work" "$name"
mv -f "$work/$name.tar.gz" "$BUILD/"
rm -rf "$work"
echo "Made $BUILD/$name.tar.gz"
