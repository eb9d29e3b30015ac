The submission branches on a register that it never set, and only one case has the checks on.

    $ hawk test --format csv strict.spec careless
    submission,score,max_score,strict,lax
    careless,1,2,0,1
    [status 1]
