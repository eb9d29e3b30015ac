MAIN need not give R8 back, whatever calls it.

    $ hawk run --check --no-monitor boot.a uses_r8.a
