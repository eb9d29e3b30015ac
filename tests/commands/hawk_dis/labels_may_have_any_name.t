A label may take one of hawk.h's weak names. The instruction that would have used it has a number.

    $ printf 'USE "hawk.h"\nCPUGET R3,8\nADJUST R3,2\nBR BCD\nBCD: H 0\n' >bcd.a
    $ hawk dis bcd.a
            USE     "hawk.h"

    .       =       #000000
            CPUGET  R3,CYC                       ; 000000: 13 18
            ADJUST  R3,2                         ; 000002: 13 52
            NOP                                  ; 000004: 00 00
    BCD:
            B       #00,#00                      ; 000006

Here every word of hawk.h is a label, in a source that does not use it. There is a LIL of each label, and every
instruction that has a named number.

    $ { tr -cs 'A-Za-z0-9_' '\n' <"$ROOT/programs/system/hawk.h"; echo REL; echo DEF; echo END; } | grep '^[A-Za-z_]' | sort -u >words
    $ awk '{ print $1 ": B #E3\nT " $1 } END { for (i = 0; i < 96; i++) print "B #13," i }' words >named.a
    $ hawk dis --all named.a >again.a && grep -E '^(; )?(R3|PC|PSW|LOAD):' again.a | LC_ALL=C sort
    ; PC:
    ; R3:
    LOAD:
    PSW:
    $ smal --image bin named.a && smal -w --image bin again.a && cmp named.bin again.bin

And here each is an import, apart from those that hawk.h cannot give up.

    $ grep -vE '^(R[0-9A-F]|R1[0-5]|PC|__if_set)$' words >free
    $ awk '{ print "EXT " $1 "\nB #E3\nT " $1 "+1" } END { for (i = 0; i < 96; i++) print "B #13," i }' free >imported.a
    $ awk '{ print "INT " $1 "\n" $1 " = " NR }' free >values.a
    $ hawk dis --all --no-monitor imported.a >again.a && grep -c 'LIL.*REL+1' again.a
    1
    $ for name in imported again values; do smal -w $name.a || exit; done
    $ hawklink -m -w --image bin imported.o values.o && hawklink -m -w -o relinked --image bin again.o values.o
    $ cmp link.bin relinked.bin
