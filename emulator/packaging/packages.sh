#!/bin/sh
# Makes sure that the named tools and libraries are there, and installs those that are not with the
# system's package manager.  With --check or HAWK_INSTALL=no it only says what to install.
#
#     sh emulator/packaging/packages.sh compiler ncurses cmocka tmux
set -eu

CC=${CC:-cc}
may_install=${HAWK_INSTALL:-yes}
if [ "${1:-}" = --check ]; then
    may_install=no
    shift
fi

has_command() {
    command -v "$1" >/dev/null 2>&1
}

# can_build HEADER FLAGS
can_build() {
    flags="${CPPFLAGS:-} ${LDFLAGS:-} $2"
    program=$(mktemp)
    status=0
    # shellcheck disable=SC2086 # CC and the flags are lists of words
    {
        printf '#include <%s>\n' stdarg.h stddef.h stdint.h stdio.h setjmp.h "$1"
        echo 'int main(void) { return 0; }'
    } | $CC -x c - $flags -o "$program" 2>/dev/null || status=1
    rm -f "$program"
    return $status
}

can_build_for_web() (
    program=$(mktemp)
    trap 'rm -f "$program"' EXIT
    echo 'int main(void) { return 0; }' | ${WASM_CC:-clang-19} --target=wasm32-wasi -x c - -o "$program" 2>/dev/null
)

# has_library HEADER PKG_CONFIG_NAME
has_library() {
    script=$(dirname "$0")/library.sh
    can_build "$1" "$(sh "$script" --cflags "$2") $(sh "$script" --libs "$2")"
}

is_present() {
    case $1 in
    compiler) can_build math.h -lm ;;
    ncurses) has_library curses.h ncursesw ;;
    libedit) has_library histedit.h libedit ;;
    jansson) has_library jansson.h jansson ;;
    libarchive) has_library archive.h libarchive ;;
    cmocka) has_library cmocka.h cmocka ;;
    sanitizers) can_build math.h -fsanitize=address,undefined ;;
    libfuzzer) (CC=${FUZZ_CC:-clang} && can_build math.h -fsanitize=fuzzer-no-link,address) ;;
    wasm-compiler) can_build_for_web ;;
    ctags) ctags --version 2>/dev/null | grep -q Universal ;;
    objcopy) has_command objcopy || [ "$(uname -s)" = Darwin ] ;; # brew keeps its own off the path
    i386-compiler) (CC=i686-linux-gnu-gcc && can_build math.h '-static -lm') ;;
    aarch64-compiler) (CC=aarch64-linux-gnu-gcc && can_build math.h '-static -lm') ;;
    eglot) emacs --batch --eval "(progn (package-initialize) (require 'eglot))" 2>/dev/null ;;
    *) has_command "$1" ;;
    esac
}

package_for() {
    case $1:$2 in
    apt-get:compiler | apt-get:sanitizers) echo build-essential ;;
    dnf:sanitizers) echo libasan libubsan ;;
    *:compiler | *:sanitizers) echo gcc ;;
    apt-get:ncurses) echo libncurses-dev ;;
    dnf:ncurses) echo ncurses-devel ;;
    apt-get:libedit) echo libedit-dev ;;
    dnf:libedit) echo libedit-devel ;;
    apt-get:jansson) echo libjansson-dev ;;
    dnf:jansson) echo jansson-devel ;;
    apt-get:libarchive) echo libarchive-dev ;;
    dnf:libarchive) echo libarchive-devel ;;
    apt-get:cmocka) echo libcmocka-dev ;;
    dnf:cmocka) echo libcmocka-devel ;;
    dnf:pkg-config) echo pkgconf-pkg-config ;;
    pacman:pkg-config | brew:pkg-config) echo pkgconf ;;
    apt-get:aarch64-compiler) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross ;;
    apt-get:i386-compiler) echo gcc-i686-linux-gnu libc6-dev-i386-cross ;;
    apt-get:wasm-compiler) echo clang-19 lld-19 libclang-rt-19-dev-wasm32 wasi-libc ;;
    apt-get:libfuzzer) echo clang libclang-rt-dev ;;
    brew:libfuzzer) echo llvm ;;
    *:libfuzzer) echo clang compiler-rt ;;
    apt-get:ctags | brew:ctags) echo universal-ctags ;;
    *:qemu-aarch64 | *:qemu-i386) echo qemu-user ;;
    *:dpkg-shlibdeps) echo dpkg-dev ;;
    *:genhtml) echo lcov ;;
    *:callgrind_annotate) echo valgrind ;;
    *:objcopy) echo binutils ;;
    brew:iverilog) echo icarus-verilog ;;
    apt-get:tic) echo ncurses-bin ;;
    *:tic) echo ncurses ;;
    *:man) echo man-db ;;
    brew:node | brew:npm) echo node ;;
    *:node) echo nodejs ;;
    apt-get:eglot) echo emacs-nox elpa-eglot ;;
    *:eglot) echo emacs ;;
    *) echo "$2" ;;
    esac
}

missing_among() {
    for need in "$@"; do
        is_present "$need" || printf '%s ' "$need"
    done
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
    case $manager in
    apt-get)
        as_root apt-get update -qq || echo "Going on with the package lists as they are."
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac
}

install_command() {
    case $manager in
    pacman) echo sudo pacman -S ;;
    brew) echo brew install ;;
    *) echo "sudo $manager install" ;;
    esac
}

fail() {
    echo "error: $1" >&2
    exit 1
}

missing=$(missing_among "$@")
[ -n "$missing" ] || exit 0
echo "Missing: $missing" >&2

manager=
for candidate in apt-get dnf pacman brew; do
    if [ -z "$manager" ] && has_command $candidate; then manager=$candidate; fi
done
[ -n "$manager" ] || fail "there is no apt-get, dnf, pacman or brew here; please install those by hand"

packages=$(for need in $missing; do printf '%s ' "$(package_for "$manager" "$need")"; done)
case $may_install in
no | 0) fail "install what is missing with: $(install_command) ${packages% }" ;;
esac

echo "Installing with $manager: $packages(HAWK_INSTALL=no turns this off)" >&2
# shellcheck disable=SC2086 # a list of words
install_packages $packages >&2 || fail "$manager could not install: $packages"
missing=$(missing_among "$@")
[ -z "$missing" ] || fail "still missing: $missing"
