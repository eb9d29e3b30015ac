#!/bin/sh
# marks.sh ARGUMENT... grades a class, and prints its gradebook without steps, cycles and cases.
hawk test --class --format gradebook "$@" | sed '1d; s/\(,[-0-9]*\)\{4\}$//'
