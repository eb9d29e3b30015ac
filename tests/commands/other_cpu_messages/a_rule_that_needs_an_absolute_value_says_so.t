The message is about what the programmer wrote, and not an operator in a rule.

    $ printf 'USE "with_kinds.h"\nAGAIN: GO AGAIN\n' >label.a; smal label.a
    2> label.a:2:11: error: GO needs an absolute value here, but AGAIN is relocatable; to make labels absolute, set an origin above them, as in '. = 0'
    2> AGAIN: GO AGAIN
    2>           ^~~~~
    [status 1]
    $ printf 'USE "with_kinds.h"\n SKIP 4\n' >distance.a; smal distance.a
    2> distance.a:2:7: error: this SKIP must be at an absolute address, but it is relocatable; set an origin above it, as in '. = 0'
    2>  SKIP 4
    2>       ^
    [status 1]
    $ printf 'USE "with_kinds.h"\n WIDE\n' >place.a; smal place.a
    2> place.a:2:2: error: this WIDE must be at an absolute address, but it is relocatable; set an origin above it, as in '. = 0'
    2>  WIDE
    2>  ^~~~
    [status 1]
    $ printf 'USE "with_kinds.h"\n EXT FAR\n GO FAR+1\n' >import.a; smal import.a
    2> import.a:3:5: error: GO needs an absolute value here, but FAR+1 is not known until the program is linked; define FAR in this source, with = or as a label below an origin such as '. = 0'
    2>  GO FAR+1
    2>     ^~~~~
    [status 1]

With no kinds, the operator is shown in a note.

    $ printf 'USE "plain.h"\nAGAIN: GO AGAIN\n' >plain.a; smal plain.a
    2> plain.a:2:8: error: GO needs an absolute value, as its '>>' works only on constants; an address is not known until the program is linked; to make labels absolute, set an origin above them, as in '. = 0'
    2> AGAIN: GO AGAIN
    2>        ^~
    2> plain.h:3:25: note: in the expansion of the macro GO
    2>           B     REL(0)+0>>8+#40,REL(0)+0&#FF
    2>                         ^~
    [status 1]

The origin that is offered mends them.

    $ for f in label distance place plain; do echo '. = 0' | cat - $f.a >mended.a; smal mended.a; done
