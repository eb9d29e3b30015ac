#!/bin/sh
# `install.sh FOLDER` installs the editors that Debian lacks, or has too old, from conda-forge.
# Without micromamba, or with HAWK_INSTALL=no, the ones on the PATH are used.
set -eu

folder=$1
packages='code-server=4.114.0 nvim=0.12.2 helix=25.07.1'

if [ "$(cat "$folder/installed" 2>/dev/null)" = "$packages" ]; then
    exit 0
fi

case ${HAWK_INSTALL:-yes} in
no | 0) ;;
*)
    if command -v micromamba >/dev/null; then
        echo "Installing with micromamba: $packages" >&2
        rm -rf "$folder"
        # shellcheck disable=SC2086 # a list of words
        micromamba create -y -q -p "$folder" --override-channels -c conda-forge $packages >&2
        echo "$packages" >"$folder/installed"
        exit 0
    fi
    ;;
esac

for command in code-server nvim hx; do
    if ! command -v $command >/dev/null; then
        echo "error: this needs $command, or micromamba to install it from conda-forge" >&2
        exit 1
    fi
done
