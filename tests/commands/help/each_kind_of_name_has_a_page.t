An instruction has its form, effect, ranges, flags and an example.

    $ hawk help ADDSI
    ADDSI (instruction, from hawk.h)
      Add short immediate: adds a small constant to a register.
      In the bytes, 8 is stored as 0.

      Form      ADDSI dst,const
      Effect    dst = dst + const
      Operands  dst    R1 to R15
                const  -8 to 8, but not 0
      Bytes     1d Cc
      Changes   dst
      Flags     N  set if the result is negative
                Z  set if the result is zero
                V  set if the result overflowed, as a signed number
                C  set if the addition carried out of bit 31

      Example           LIS     R3,10
                        ADDSI   R3,-1
      Leaves    R3 = 9, Z = 0
      See also  ADDI ADD

A routine has its contract.

    $ hawk help PUTAT
    PUTAT (monitor routine, from stdio.h)
      Moves the cursor to a column and a row, both counted from 0.
      A column past the end of a row is on the next row. A position past the end
      of the display aborts the program.

      Form      LIL R1,PUTAT and then JSRS R1,R1
      Given     R3  column: a number from 0 up
                R4  row: a number from 0 up
      Returns   nothing
      Spoils    R1, R3, R4, R5, R6, R7 and the flags
      Stack     4 bytes from R2 up
      Or named  DSPAT, in a program that uses hawk.macs and monitor.h

      Example           LIS     R3,4            ; column
                        LIS     R4,0            ; row
                        LIL     R1,PUTAT
                        JSRS    R1,R1
                        LIS     R3,'*'
                        LIL     R1,PUTCHAR
                        JSRS    R1,R1
      Prints    "    *"
      See also  PUTCHAR TERMINFO

So have a directive, a check and a warning.

    $ hawk help COMMON leak precedence
    COMMON (directive)
      Names a block of RAM, for global variables.
      The size is in bytes, and is rounded up to whole words. The block starts
      as zeros. Modules that give the same name share it. Get its address with
      LIL.

      Form      COMMON name,size

      Example           COMMON  TOTAL,4
                        LIL     R4,TOTAL
                        LIS     R3,7
                        STORES  R3,R4
      Leaves    M[TOTAL] = 7
      See also  LIL STORE common-size

    leak (run-time check)
      Blocks from MALLOC are still allocated when the program ends.
      Give each to FREE when you have finished with it.

      Option    --check=leak turns it on; --check alone does not

      Wrong             LIS     R3,8
                        LIL     R1,MALLOC
                        JSRS    R1,R1

      Right             LIS     R3,8
                        LIL     R1,MALLOC
                        JSRS    R1,R1
                        LIL     R1,FREE
                        JSRS    R1,R1
      See also  FREE

    precedence (warning)
      An expression seems to count on * coming before +.
      SMAL works from left to right, so 2+3*4 is 20. Parentheses say which you
      mean.

      Option    -Wno-precedence turns it off

      Wrong             W       2+3*4

      Right             W       2+(3*4)
