The explanation comes from a replay, which the profile must not see.

    $ hawk run --callgrind out crash.a >/dev/null 2>&1
    [status 2]
    $ grep -x 'cfn=(trap-#10)' out
    cfn=(trap-#10)
    $ sh totals_agree.sh crash.a
