#!/bin/sh
# Runs hawk style, and prints just the place and the rule of each finding, and any other message.
hawk style "$@" 2>&1 | sed -n -e 's/^\([^:]*:[0-9]*\).*: warning: .*\[\(.*\)]$/\1 \2/p' \
    -e '/: error: /p' -e '/: note: /p'
