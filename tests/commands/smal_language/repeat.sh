#!/bin/sh
# usage: sh repeat.sh COUNT TEXT, where the text may hold \n
awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'
