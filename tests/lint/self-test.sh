#!/bin/sh
# Shows that the checks beside this script pass a sound tree, and fail on each fault planted in it.
set -eu

lint=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
status=0

# add FILE LINE...
add() {
    file=$1
    shift
    mkdir -p "$(dirname "$file")"
    printf '%s\n' "$@" >>"$file"
}

make_sound_tree() {
    rm -rf smal emulator core.*
    for part in base machine program history checks profile debugger report console language \
        posix front; do
        add "emulator/$part/$part.h" '#include <stdio.h>'
    done
    add smal/smal.h 'typedef struct Shared Shared;'
    add smal/base/arena.h '#include "smal/smal.h"' 'struct Shared { int size; };'
    add smal/link/link.c '#include "smal/base/arena.h"' 'typedef enum { OFF, ON } Mode;'
    add emulator/machine/machine.h '#include "smal/smal.h"' '#include "base/base.h"'
    add emulator/machine/machine.h 'typedef struct Shared Shared;' 'enum { ONE };'
    add emulator/debugger/debugger.h '#include "checks/checks.h"' '#include "profile/profile.h"'
    add emulator/console/console.h '#include "debugger/debugger.h"'
    add emulator/console/console.c '#include "report/report.h"' 'enum { TWO };'
    add emulator/console/console.c 'typedef struct Node { struct Node *next; } Node;'
    add emulator/hawk.h '#include "console/console.h"'
    add emulator/posix/posix.h '#include "base/base.h"' '#include <unistd.h>'
    add emulator/front/cli/main.c '#include "hawk.h"' '#include "checks/checks.h"'
    add emulator/front/cli/main.c '#include "posix/posix.h"' '#include <jansson.h>'

    add core.c '#include <stdio.h>' '#include <stdlib.h>' '#include <time.h>'
    add core.c 'const char *const names[] = {"a", "b"};' 'int other(void);'
    add core.c 'void print(FILE *out) { char text[9]; snprintf(text, 9, "%d", other());'
    add core.c '                        fprintf(out, "%s!", text); }'
}

run_core_check() {
    echo 'static int hidden(void) { return 1; } int (*const address)(void) = hidden;
          int other(void) { return 2; }' >other.c
    ${CC:-cc} -O2 -fPIE -fstack-protector-all -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -c core.c other.c
    ar rc core.a core.o other.o
    sh "$lint/core.sh" core.a
}

run_check() {
    if [ "$1" = core ]; then
        run_core_check
    else
        sh "$lint/$1.sh"
    fi
}

# expect CHECK STATUS MESSAGE: status 0 goes with no output, and 1 with one line that holds the message.
expect() {
    actual=0
    output=$(run_check "$1" 2>&1) || actual=$?
    lines=$(printf '%s' "$output" | grep -c '' || true)
    case $actual:$lines:$output in
    "$2:$2:"*"$3"*) return ;;
    esac

    echo "error: $1.sh should give status $2 and '$3', but gave $actual and '$output'"
    status=1
}

# finds CHECK FILE LINE MESSAGE
finds() {
    make_sound_tree
    add "$2" "$3"
    expect "$1" 1 "$4"
}

# refuses FILE HEADER MESSAGE
refuses() {
    finds layers "$1" "#include $2" "$1:1: error: $3"
}

for check in layers core type-names; do
    make_sound_tree
    expect $check 0 ''
done

refuses emulator/history/a.c '"debugger/debugger.h"' 'history may not use debugger'
refuses emulator/history/a.c '<debugger/debugger.h>' 'history may not use debugger'
refuses emulator/machine/isa/a.c '"program/program.h"' 'machine may not use program'
refuses emulator/checks/a.c '"profile/profile.h"' 'checks may not use profile'
refuses emulator/profile/a.c '"checks/checks.h"' 'profile may not use checks'
refuses emulator/report/a.c '"language/language.h"' 'report may not use language'
refuses emulator/language/a.c '"console/console.h"' 'language may not use console'
refuses emulator/console/a.c '"posix/posix.h"' 'console may not use posix'
refuses emulator/console/a.c '"front/front.h"' 'console may not use front'
refuses emulator/report/a.c '"hawk.h"' 'report may not use hawk.h'
refuses emulator/posix/a.c '"machine/machine.h"' 'posix may not use machine'
refuses smal/base/a.c '"base/base.h"' 'smal may not use base'
refuses emulator/program/a.c '"smal/base/arena.h"' 'smal/base/arena.h is private'
refuses smal/a.h '"smal/base/arena.h"' 'smal/base/arena.h is private'
refuses emulator/front/tui/a.c '"report/report.h"' 'emulator/report/report.h is private to the core'
refuses emulator/base/a.c '"../report/report.h"' '"../report/report.h" should be the path'
refuses emulator/base/a.c '"emulator/hawk.h"' '"emulator/hawk.h" should be the path'
for header in unistd.h dirent.h pthread.h sys/stat.h time.h jansson.h; do
    refuses emulator/report/a.c "<$header>" "the core may not include <$header>"
done
refuses smal/link/a.c '<unistd.h>' 'the core may not include <unistd.h>'
finds layers emulator/extra/a.c 'int a;' 'emulator/extra/a.c: error: this is in none of the parts'

make_sound_tree
for number in $(seq 16); do
    add "emulator/report/$number.c" ''
done
expect layers 0 ''
add emulator/report/17.c ''
expect layers 1 'emulator/report: error: 17 .c files are more than 16'

finds core core.c 'void *f(void) { return fopen("a", "r"); }' '(core.o): error: the core may not use fopen'
finds core core.c 'void f(void) { print(stderr); }' 'may not use stderr'
finds core core.c 'void f(int n) { printf("%d", n); }' 'printf'
finds core core.c 'char *f(void) { return getenv("A"); }' 'may not use getenv'
finds core core.c 'long f(void) { return clock(); }' 'may not use clock'
finds core core.c 'int hidden(void); int f(void) { return hidden(); }' 'may not use hidden'
finds core core.c 'int total;' '(core.o): error: total is a mutable global'
finds core core.c 'int total = 1;' 'total is a mutable global'
finds core core.c 'const char *words[] = {"a"};' 'words is a mutable global'
finds core core.c '_Thread_local int total;' 'total is a mutable global'
finds core core.c 'int f(void) { static int total; return total++; }' 'is a mutable global'

finds type-names emulator/base/a.c 'typedef struct { int a; } Mode;' 'Mode is also the name'
finds type-names emulator/base/a.h 'typedef int Mode(void);' 'Mode is also the name'
finds type-names emulator/base/a.c 'struct Shared { char a; };' 'Shared is also the name'
finds type-names smal/base/a.c 'void f(void) { union Node { int a; } n; }' 'Node is also the name'

exit $status
