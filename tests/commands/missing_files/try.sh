#!/bin/sh
# try.sh FILE LINE [OPTION...] assembles a USE of FILE and then LINE, and prints the errors' words.
printf 'USE "%s"\n%s\n' "$1" "$2" >main.a
shift 2
smal "$@" main.a 2>&1 | sed -n 's/.*error: //p'
