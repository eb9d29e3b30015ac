Everyone can read it, whatever the installer's umask. .ci/install goes on to the tarball and the
package.

    $ umask 077 && sh stage.sh install
    ...
    $ cd "a stage/it's R&D"
    $ find . ! -perm -444
    $ test "$(bin/smal32 --version)" = "$(smal --version)"
    $ bin/hawk run share/hawk-toolchain/programs/examples/hello.a
    Hello, world!
    $ cmp share/doc/hawk-toolchain/docs/guide.md "$ROOT/docs/guide.md"

A man page names the real place, and has no blank left to fill.

    $ grep -qF " /it's R&D/share/" share/man/man1/smal32.1
    $ grep @ share/man/man1/smal32.1
    [status 1]
