#!/bin/sh
# cost.sh CASE MOST fails unless that case of costs.inc takes 1 to MOST steps beyond the start-up.
steps() {
    printf '%s\n' "CASE = $1" 'USE "costs.inc"' >main.a
    hawk run --registers main.a | sed -n 's/^steps=//p'
}

with_call=$(steps "$1")
start_up=$(steps 0)
cost=$((${with_call:?} - ${start_up:?}))
if [ "$cost" -lt 1 ] || [ "$cost" -gt "$2" ]; then
    echo "the call takes $cost steps"
    exit 1
fi
