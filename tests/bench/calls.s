# calls.a for SPIM.  bench.c sets ROUNDS.
main:   move    $s2, $ra
        li      $s0, ROUNDS
        li      $s1, 0
round:  li      $a0, 20
        jal     fib
        addu    $s1, $s1, $a0
        addiu   $s0, $s0, -1
        bgtz    $s0, round
        move    $a0, $s1
        li      $v0, 1          # print $a0
        syscall
        jr      $s2

fib:    blt     $a0, 2, done
        addiu   $sp, $sp, -12
        sw      $ra, 0($sp)
        sw      $a0, 4($sp)
        addiu   $a0, $a0, -1
        jal     fib
        sw      $a0, 8($sp)
        lw      $a0, 4($sp)
        addiu   $a0, $a0, -2
        jal     fib
        lw      $t0, 8($sp)
        addu    $a0, $a0, $t0
        lw      $ra, 0($sp)
        addiu   $sp, $sp, 12
done:   jr      $ra
