#!/usr/bin/env bash
# complete.bash WORD... prints what bash offers for the last word of that line, sorted.
# shellcheck source=/dev/null
. "$ROOT/emulator/packaging/completion.bash"

COMP_WORDS=("$@")
COMP_CWORD=$(($# - 1))
_hawk_complete "$1" "${@: -1}" "${@: -2:1}"
for word in "${COMPREPLY[@]}"; do echo "$word"; done | sort
