#!/bin/sh
# Reads a profile.  Prints each routine, by name, with its own steps, inclusive steps and calls.
awk '$3 ~ /%/ && $6 ~ /%/ { print $8, "own", $1, "inclusive", $4, "calls", $7 }' | sort
