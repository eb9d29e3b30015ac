Each kind meets a limit that is far below the assembler's usual ones. The files after it are not tried.

    $ mkdir labels macros; for name in 1 2 3; do cp label_bomb.a labels/$name.a; cp macro_bomb.a macros/$name.a; done
    $ printf 'case "%s"\nlink text.a\n' a b c >linking.spec
    $ hawk test linking.spec labels macros | grep 'error:\|As above'
            labels/1.a:14:2: error: symbols and macros need more memory than the limit of 64 MiB; does a macro define them without end?
            labels/1.a: error: this file failed to build in an earlier case, and is too costly to try again
            As above.
            macros/1.a:8:2: error: the program takes more work to assemble than the limit for a submission; does a macro call itself too often?
            macros/1.a: error: this file failed to build in an earlier case, and is too costly to try again
            As above.

A case that puts a file of its own in the bomb's place is not affected.

    $ sh work.sh right ann; cp macro_bomb.a ann/text.a
    $ printf 'case "own"\ncase "given"\nlink text.a\ncontinue\nexpect ended\n' >given.spec
    $ hawk test --format csv given.spec ann
    submission,score,max_score,own,given
    ann,1,2,0,1
    [status 1]

A table that is worked out by macros, and fills ROM, is no bomb.

    $ printf 'MACRO T =low,=n\nIF n>1\nT low,n>>1\nT low+(n>>1),n>>1\nELSE\nB low&255\nENDIF\nENDMAC\nT 0,32768\nT 0,16384\n' >table.a
    $ echo 'expect M[4] == #07060504' >table.spec; hawk test --format csv table.spec table.a
    submission,score,max_score,table.spec
    table.a,1,1,1

The assembler's own limit is on memory.

    $ smal label_bomb.a 2>&1 | grep error:
    label_bomb.a:14:2: error: symbols and macros need more memory than the limit of 512 MiB; does a macro define them without end?
