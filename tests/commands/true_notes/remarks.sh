#!/bin/sh
# Prints each error and note that the checks give, with only its line's number.
hawk run --check --max-steps 200k "$1" 2>&1 >/dev/null | sed -n 's/^[a-z_0-9]*[.]a:\([0-9]*\):[0-9]*: /\1: /p'
