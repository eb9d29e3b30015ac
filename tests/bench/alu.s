# alu.a for SPIM.  bench.c sets ROUNDS.
main:   li      $a0, 1
        li      $t0, 2
        li      $t1, ROUNDS
        mul     $t1, $t1, 1000
loop:   addu    $a0, $a0, $t1
        sll     $t2, $a0, 3
        xor     $t0, $t0, $t2
        nor     $t0, $t0, $zero
        srl     $t3, $t0, 5
        subu    $a0, $a0, $t3
        addiu   $t1, $t1, -1
        bnez    $t1, loop
        li      $v0, 1          # print $a0
        syscall
        jr      $ra
