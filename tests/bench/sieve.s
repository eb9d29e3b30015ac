# sieve.a for SPIM.  bench.c sets ROUNDS.
        .data
prime:  .space  32768
        .text
main:   li      $a0, 0
        li      $t8, ROUNDS
        la      $t9, prime+32768
        li      $t7, 1
round:  la      $t0, prime
fill:   sw      $t7, 0($t0)
        addiu   $t0, $t0, 4
        bltu    $t0, $t9, fill
        la      $t0, prime+8
        li      $t1, 8
try:    lw      $t2, 0($t0)
        beqz    $t2, next
        addiu   $a0, $a0, 1
        addu    $t2, $t0, $t1
        j       test
cross:  sw      $zero, 0($t2)
        addu    $t2, $t2, $t1
test:   bltu    $t2, $t9, cross
next:   addiu   $t0, $t0, 4
        addiu   $t1, $t1, 4
        bltu    $t0, $t9, try
        addiu   $t8, $t8, -1
        bgtz    $t8, round
        li      $v0, 1          # print $a0
        syscall
        jr      $ra
