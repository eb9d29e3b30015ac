; An exercise of one routine, GCD: 20 points.  docs/grading.md has the handout, and a shorter spec.
files gcd.a
limit 5M

case "the handout's example" 4
    call GCD(12, 18)
    expect R3 == 6, "GCD(12, 18) should be 6."

case "either number may be 0" 4
    call GCD(7, 0)
    expect R3 == 7, "GCD(7, 0) should be 7."
    call GCD(0, 7)
    expect R3 == 7, "GCD(0, 7) should be 7."
    call GCD(0, 0)
    expect R3 == 0, "GCD(0, 0) should be 0."

case "keeps the calling convention" 4
    check on
    call GCD(35, 21)
    expect R3 == 7, "GCD(35, 21) should be 7."

    ; The registers start as 0, so a routine that leaves 0 in one would seem to have kept it.
    set R8 = -8
    set R9 = -9
    set R10 = -10
    set R11 = -11
    set R12 = -12
    set R13 = -13
    set R14 = -14
    set R15 = -15
    call GCD(35, 21)

case "twenty other pairs" 8 hidden
    repeat 20
        set $factor = 1 + random(100)
        set $a = $factor * random(100)
        set $b = $factor * random(100)
        call GCD($a, $b)

        ; The spec works out the answer for itself.
        while $b != 0
            set $rest = $a % $b
            set $a = $b
            set $b = $rest
        end
        expect R3 == $a
    end

case "is laid out and commented well" -2
    expect style
