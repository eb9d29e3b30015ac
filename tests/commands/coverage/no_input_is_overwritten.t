That holds for sources, the files that they use, keys, scripts, specs and linked modules.

    $ sh class.sh && echo continue >script
    $ cp -R . ../before
    $ hawk run sign.a --coverage ./sign.a
    2> hawk: error: ./sign.a is an input, so it will not be overwritten
    [status 1]
    $ hawk run bob --callgrind bob/own.inc
    2> hawk: error: bob/own.inc is an input, so it will not be overwritten
    [status 1]
    $ hawk run sign.a --keys script --callgrind script
    2> hawk: error: script is an input, so it will not be overwritten
    [status 1]
    $ hawk debug -x script sign.a --coverage script >/dev/null
    2> hawk: error: script is an input, so it will not be overwritten
    [status 1]
    $ hawk debug -x script sign.a --coverage sign.a >/dev/null
    2> hawk: error: sign.a is an input, so it will not be overwritten
    [status 1]
    $ hawk test sign.spec bob --coverage sign.spec >/dev/null
    2> hawk: error: sign.spec is an input, so it will not be overwritten
    [status 1]
    $ hawk test sign.spec bob --coverage extra.a >/dev/null
    2> hawk: error: extra.a is an input, so it will not be overwritten
    [status 1]
    $ hawk test sign.spec bob --coverage bob/own.inc >/dev/null
    2> hawk: error: bob/own.inc is an input, so it will not be overwritten
    [status 1]
    $ hawk test sign.spec cy --coverage cy/sign.a >/dev/null
    2> hawk: error: cy/sign.a is an input, so it will not be overwritten
    [status 1]
    $ diff -r ../before .
