#!/bin/sh
# Gradescope runs this once, as /autograder/source/setup.sh, to make its image.  It builds the tools
# from the tarball beside it, if there is one, and then tries the spec, so that a mistake in that
# stops the image from being made.
set -eu
source=$(cd "$(dirname "$0")" && pwd)
top=$(dirname "$source")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for tarball in "$source"/hawk-toolchain-*.tar.gz; do
    [ -f "$tarball" ] || continue
    tar -xzf "$tarball" -C "$work"
    (
        cd "$work"/hawk-toolchain-*
        sh emulator/packaging/packages.sh compiler make
        make -s ready
        make -s install PREFIX="$top/hawk"
    )
done

mkdir "$work/submission"
ln -s "$source" "$work/source"
cp "$source/run_autograder" "$work"
PATH=$top/hawk/bin:$PATH sh "$work/run_autograder"
echo "The autograder is ready."
