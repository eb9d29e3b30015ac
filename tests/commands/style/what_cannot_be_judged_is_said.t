A source with an error is still judged, and fails even if its style is good.

    $ sed 's/CLR     R4/CLEAR   R4/' dead.a >typo.a
    $ sh findings.sh typo.a
    typo.a:17:9: error: 'CLEAR' is not an instruction, a directive or a macro
    typo.a:5 unused-import
    typo.a:15 unreachable-code
    typo.a:20 unreachable-code
    typo.a:23 unreachable-code
    typo.a:25 unused-label
    typo.a:26 unused-label
    $ printf ' TITLE t\n W NOWHERE\n' >good.a
    $ hawk style good.a
    2> good.a:2:4: error: 'NOWHERE' is not defined
    2>  W NOWHERE
    2>    ^~~~~~~
    [status 1]

A missing file might have used any name.

    $ printf ' TITLE t\n USE "lost.h"\n EXT X\n' >lost.a
    $ sh findings.sh lost.a
    lost.a:2:6: error: cannot find the file 'lost.h'
    lost.a: note: unused names are not looked for, as a file that it uses is missing

There are limits.

    $ printf ' MACRO M\n M\n ENDMAC\n M\n' >endless.a
    $ sh findings.sh endless.a | tail -n 2
    endless.a:1 missing-title
    endless.a: note: only its layout is judged, as it is too large to follow to its end
    $ yes "$(printf ';%080d' 0)" | head -n 2000 >flood.a
    $ sh findings.sh flood.a | tail -n 2
    flood.a:1000 long-line
    flood.a: note: no more is shown after 1,000 findings

An object has no style, and does not pass by default.

    $ smal dead.a
    $ hawk style dead.o
    2> dead.o: note: this is not a source, so it is not judged
    [status 1]
    $ hawk style tabs.a dead.o
    2> dead.o: note: this is not a source, so it is not judged
    $ hawk style nothing.a
    2> nothing.a: error: cannot read this file: No such file or directory
    [status 1]
    $ hawk style
    2> hawk: error: no program was named; see hawk style --help
    [status 1]
