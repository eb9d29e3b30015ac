#!/bin/sh
# options_in_help.sh COMMAND... writes the options that its --help lists to the file options.
"$@" --help | awk -F '  +' '/^  -/ { print $2 }' | sh option_names.sh >options
grep -qx -e --version options
