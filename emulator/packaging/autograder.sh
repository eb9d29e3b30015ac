#!/bin/sh
# Makes the zip that Gradescope takes: a spec and all in its folder, our two scripts, and the source
# tarball.  install.mk supplies the variables.
set -eu
umask 022

if [ ! -f "${SPEC:-}" ]; then
    echo "error: name the spec, as in: make autograder SPEC=programs/mp5-spec/mp5.spec" >&2
    exit 1
fi
sh emulator/packaging/packages.sh --check zip

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -RL "$(dirname "$SPEC")/." "$work/source"
cp emulator/packaging/gradescope/* "$BUILD/$PACKAGE-$VERSION.tar.gz" "$work/source"
basename "$SPEC" >"$work/source/spec-name"

(cd "$work/source" && zip -qr ../autograder.zip . -x '.git/*')
mv -f "$work/autograder.zip" "$BUILD/"
echo "Made $BUILD/autograder.zip"
