They matter in arguments, and after a parameter that stands for the operation.

    $ hawk fmt bodies.a
    ; Macros in which blanks are stored.
            MACRO   SAY words
              ASCII   "words"
            ENDMAC
            MACRO   DO op
              op   a  b             ;c
            ENDMAC
            MACRO   HALF (quote)
     ASCII quote a ; b quote
            ENDMAC
            SAY     two   words
            DO      SAY x
            HALF    ("x"):1:1

A tab in a string depends on its column.  One in an argument becomes the spaces that it stood for.

    $ printf ' ASCII "a\tb"\n W LEN(a\tb)\n' >tabs.a
    $ hawk fmt tabs.a | tr '\t' '>'
     ASCII "a>b"
            W       LEN(a        b)

Where an outer macro names a parameter, any word of the body may be that.

    $ printf '%s\n' ' MACRO OUTER name' ' MACRO INNER name' ' OP A' ' ENDMAC' ' ENDMAC' >nested.h
    $ hawk fmt nested.h
            MACRO   OUTER name
              MACRO   INNER name
     OP A
              ENDMAC
            ENDMAC

If arguments supply the very words MACRO and ENDMAC, a body cannot be told for one.  The file is then refused.

    $ printf '%s\n' ' MACRO SAY s' ' ASCII "s"' ' ENDMAC' >odd.a
    $ printf '%s\n' ' MACRO OUTER open,close' ' open INNER OP' ' OP A' ' close' ' ENDMAC' >>odd.a
    $ printf '%s\n' ' OUTER MACRO,ENDMAC' ' INNER SAY x' >>odd.a
    $ hawk fmt --write odd.a
    2> odd.a: error: cannot format this file: to move its fields would change what it assembles to
    [status 1]
