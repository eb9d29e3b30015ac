#!/bin/sh
# Prints the names of the options in the lines of its input, sorted.
grep -oE '(^| )-[-?A-Za-z]+' | sed 's/^ //; s/NAME$//' | sort -u
