#!/bin/sh
# Makes a Debian package of what `make install` installs.  install.mk supplies the variables.
set -eu
umask 022

work=$BUILD/deb
root=$work/debian/$PACKAGE

fail() {
    echo "error: $1" >&2
    exit 1
}

git_identity() {
    name=$(git config user.name) && email=$(git config user.email) && echo "$name <$email>"
}

stage_files() {
    DESTDIR=$root PREFIX=/usr VIMDIR=/usr/share/vim/vimfiles \
        sh emulator/packaging/files.sh install >/dev/null
    find "$root/usr/bin" -type f -exec strip {} +
    find "$root/usr/share/man" -type f -exec gzip -9n {} +
    for link in "$root"/usr/share/man/man1/*.1; do
        ln -s "$(readlink "$link").gz" "$link.gz"
        rm "$link"
    done
}

stage_debian_files() {
    printf '%s (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
        "$PACKAGE" "$VERSION" "$VERSION" "$maintainer" "$(date -R)" |
        gzip -9n >"$root/usr/share/doc/$PACKAGE/changelog.gz"

    mkdir -p "$root/usr/share/lintian/overrides"
    cat >"$root/usr/share/lintian/overrides/$PACKAGE" <<END
# These files are SMAL sources, and not the archives that their names suggest.
$PACKAGE: unpack-message-for-deb-data ar failed for usr/share/$PACKAGE/programs/*.a
END
}

# dpkg-shlibdeps works only in what looks like a source package.
shared_libraries() (
    cd "$work"
    printf 'Source: %s\n\nPackage: %s\nArchitecture: any\n' "$PACKAGE" "$PACKAGE" >debian/control
    found=$(dpkg-shlibdeps -O "debian/$PACKAGE"/usr/bin/*)
    echo "${found#shlibs:Depends=}"
)

command -v dpkg-shlibdeps >/dev/null || fail "make deb needs dpkg-shlibdeps, from the package dpkg-dev"
maintainer=${DEB_MAINTAINER:-$(git_identity 2>/dev/null || true)}
case $maintainer in
?*' <'?*@?*'>') ;;
*) fail "the package needs a maintainer: set git's user.name and user.email, or DEB_MAINTAINER='NAME <EMAIL>'" ;;
esac

rm -rf "$work"
mkdir -p "$root/DEBIAN"
chmod g-s "$root" "$root/DEBIAN"
stage_files
stage_debian_files
depends=$(shared_libraries)
architecture=$(dpkg --print-architecture)
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
cat >"$root/DEBIAN/control" <<END
Package: $PACKAGE
Version: $VERSION
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: $depends
Suggests: bash-completion, vim
Section: devel
Priority: optional
Description: emulator, debugger and assembler for the Hawk teaching computer
 An emulator with a front panel, a debugger that runs backwards, a grader, and
 the SMAL macro assembler and linker. Douglas W. Jones designed the Hawk and
 SMAL; this independent implementation takes files made for his tools.
END

file=${PACKAGE}_${VERSION}_$architecture.deb
dpkg-deb --root-owner-group -Zxz --build "$root" "$work/$file" >/dev/null
mv -f "$work/$file" "$BUILD/"
rm -rf "$work"
echo "Made $BUILD/$file"
