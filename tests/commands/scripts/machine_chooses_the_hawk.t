A choice in a case holds only there.

    $ cat > fpu.a <<'END'
    >         USE     "hawk.h"
    >         INT     MAIN
    > MAIN:   LIL     R3,#0102
    >         COSET   R3,0
    >         COGET   R3,2
    >         JUMPS   R1
    > END
    $ cat > spec <<'END'
    > case "no FPU"
    >     machine no-fpu
    >     continue
    >     expect trap
    > case "more RAM"
    >     machine ram 1M
    >     set M[#10FFFC] = 1
    > case "standard"
    >     continue
    >     expect ended
    >     set M[#10FFFC] = 1
    > case "no monitor"
    >     machine no-monitor, ram 4k
    >     expect M[0] == 0
    > case "Sparrowhawk"
    >     machine sparrowhawk
    >     continue
    >     expect trap
    > END
    $ hawk test spec fpu.a | grep '^  [pF]\|error'
      pass  no FPU (1/1)
      pass  more RAM (1/1)
      FAIL  standard (0/1)
            spec:11:9: error: #0010FFFC is not in memory or the display
      pass  no monitor (1/1)
      pass  Sparrowhawk (1/1)
    $ printf 'machine vax\nmachine ram 3\nmachine\n' | hawk debug fpu.a 2>&1 | grep error
    <stdin>:1:9: error: expected sparrowhawk, no-fpu, no-monitor or ram SIZE
    <stdin>:2:13: error: the size must be a multiple of 4 bytes, and not 0
    <stdin>:3:8: error: expected sparrowhawk, no-fpu, no-monitor or ram SIZE
