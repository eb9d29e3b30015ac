A loop that runs no steps, or that restarts their count, fails its own case and no other.

    $ cat > spec <<'END'
    > case "no steps"
    >     while R3 == 0
    >     end
    > case "restarts"
    >     repeat 4G
    >         restart
    >     end
    > case "fails at once"
    >     repeat 3
    >         repeat 2
    >             expect R3 == 1
    >             expect R0
    >         end
    >     end
    > case "long, but ends"
    >     repeat 50000
    >     end
    > END
    $ hawk test spec routines.a
    routines.a: 1/4 points, 1 of 4 cases
      FAIL  no steps (0/1)
            spec:2:5: error: loops have gone round 100,000 times without running the program, which is the limit
                while R3 == 0
                ^
      FAIL  restarts (0/1)
            spec:7:5: error: loops have gone round 20,000 times with a call, a restart or another change to the machine, which is the limit
                end
                ^
      FAIL  fails at once (0/1)
            spec:11:20: error: expected R3 == 1
                        expect R3 == 1
                               ^
                R3 is 0 (#00000000)
                in pass 1 of the loop at spec:10
                in pass 1 of the loop at spec:9
      pass  long, but ends (1/1)
    [status 1]

So does one that is merely too long, or that keeps building the program.

    $ printf 'case "a"\nrepeat 2M\nend\ncase "b"\nwhile 1\nreload\nend\n' > spec
    $ hawk test spec routines.a | grep error
            spec:3:1: error: loops have gone round 1,000,000 times, which is the limit
            spec:5:1: error: loops have built the program 100 times, which is the limit

What a loop prints does not crowd out the reason for the failure.

    $ printf 'repeat 20000\nregs\nend\nexpect R0, "the reason"\n' > spec
    $ hawk test spec routines.a > report; grep -c 'error: the reason' report; test $(wc -c < report) -lt 80000
    1

A script has the same bound once it has a limit on steps.

    $ printf 'limit 1k\nwhile 1\nend\n' | hawk debug routines.a
    2> <stdin>:2:1: error: loops have gone round 100,000 times without running the program, which is the limit
    2> while 1
    2> ^
    [status 1]
