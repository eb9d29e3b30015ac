The line that should have turned the floating-point unit on is named.

    $ sh why.sh half_on.a
    COSTAT was #0002, which lacks FPSEL. It came from, latest first:
        half_on.a:5  COSET R3,COSTAT  sets COSTAT
        half_on.a:4  LIL R3,FPENAB    sets R3 to 2
    $ sed '/COSTAT/d' half_on.a > never_on.a && sh why.sh never_on.a
    COSTAT was #0000, which lacks FPENAB and FPSEL.
        No line had set COSTAT.
    The checks found these faults, which may or may not be the reason:
    never_on.a:4:9: error: this only puts the setting in R3, and no line turns the floating-point unit on; follow it with COSET R3,COSTAT [lost-work]
    MAIN:   LIL     R3,FPENAB
            ^~~~~~~~~~~~~~~~~

With no such unit, COSTAT is not to blame.

    $ hawk run --no-fpu half_on.a 2>&1 | grep -c "COSTAT was"
    0
    [status 1]
