The submission's own label comes before the monitor's, exported or not.

    $ routine() { printf ' USE "hawk.h"\n%s: LIS R3,%s\n JUMPS R1\n' $1 $2; }
    > routine TIMES 0 > wrong.a; routine TIMES 42 > right.a; routine OTHER 42 > absent.a
    $ hawk test times.spec wrong.a right.a absent.a
    wrong.a: 0/5 points, 0 of 1 cases
      FAIL  multiply (0/5)
            times.spec:3:10: error: expected R3 == 42
              expect R3 == 42
                     ^
                R3 is 0 (#00000000)
    right.a: 5/5 points, 1 of 1 cases
    absent.a: 0/5 points, 0 of 1 cases
      FAIL  multiply (0/5)
            error: the submission has no label TIMES, so this case called only the monitor's routines
    1 of 3 submissions passed every case.
    [status 1]

A case may use the monitor's routines on the way to the submission's.

    $ printf 'call MALLOC(8)\ncall OTHER\nexpect R3 == 42\n' > spec; hawk test spec absent.a
    absent.a: 1/1 points, 1 of 1 cases
      pass  spec (1/1)

No symbol hides a counter.  One that hides a flag is pointed out.

    $ program() { printf ' USE "hawk.h"\nF: ADDSI R3,-1\n BGT F\n JUMPS R1\nG: ADD R3,R3,R4\n JUMPS R1\n'; printf '%s\n' "$@"; }
    > program 'steps = 0' 'CYC = 0' > counters.a; program 'N = 4' > flag.a
    > program ' ALIGN 4' 'STEPS: W 7' 'cycles = 0' 'r3 = 0' 'PSW = 0' 'N = 4' > others.a
    $ hawk test terms.spec counters.a | grep '^  [pF]\| is '
      FAIL  fast (0/1)
                steps is 2056 (#00000808)
      FAIL  few cycles (0/1)
                CYC is 2061 (#0000080D)
      pass  carry clear (1/1)
    $ hawk test terms.spec flag.a | sed -n '/carry/,$p'
      FAIL  carry clear (0/1)
            terms.spec:9:10: error: expected C == 0 && N == 0
              expect C == 0 && N == 0
                     ^
                N is 4 (#00000004)
                N is the program's own symbol, from flag.a; for the flag, write PSW.N

As an address, the name is still the submission's.

    $ printf 'call G(1,1)\nexpect M[STEPS] == 7 && STEPS > 7 && cycles > 0 && r3 == 2 && !PSW.N\n' > spec
    $ hawk test spec others.a
    others.a: 1/1 points, 1 of 1 cases
      pass  spec (1/1)

Outside a spec, the program's own symbol comes first.

    $ echo 'print/d steps' | hawk debug counters.a
    0
