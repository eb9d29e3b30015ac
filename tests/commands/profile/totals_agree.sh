#!/bin/sh
# totals_agree.sh ARGUMENT... runs a program.  The steps and cycles of its profile's heading, of the
# start's inclusive cost, and of the sum of the own costs must all be those of its registers.
hawk run --registers "$@" 2>/dev/null | awk -F= '
    /^cycles=/ { cycles = $2 }
    /^steps=/  { for (i = 0; i < 3; i++) print $2, cycles }' >registers

hawk run --profile "$@" 2>&1 >/dev/null | awk '
    /^Profile:/          { print $2, $4 }
    $8 == "(start)"      { print $4, $5 }
    $3 ~ /%/ && $6 ~ /%/ { steps += $1; cycles += $2 }
    END                  { print steps, cycles }' >profile

test -s registers && diff registers profile
