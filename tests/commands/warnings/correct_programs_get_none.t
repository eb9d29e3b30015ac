These are all our own programs and the recorded ones. The one exception has LIS R8,#80, and means
the -128.

    $ cp -R "$ROOT/programs" "$ROOT/tests/conformance/monitor" . && chmod -R u+w .
    $ for source in monitor/*/*.a programs/*/*.a; do smal -L "$source" 2>&1; done |
    >     sed -n -E 's/^([^:]*):.* (warning|error): /\1: /p'
    monitor/arithmetic/main.a: LIS extends the sign of its byte, so this loads -128; use LIL for 128 [-Wsign-extension]
