A listing names each problem of a line, and marks the places under the first.

    $ smal two_errors.a 2>/dev/null; tail -n 5 two_errors.l
    +00000000: 2C  00                2          B       300,X
    value out of bounds                                 === =
    undefined symbol                    [newline]
                                     3  END
             2 errors in this assembly

A page starts with a form feed, which is shown here as ^.

    $ smal pages.a && tr '\f' ^ <pages.l
    ^SMAL32 (Hawk toolchain)         pages.a                      [...]  Page  1
                                                                 [...]

                                     4  SUBTITLE Next
    ^SMAL32 (Hawk toolchain)         pages.a                      [...]  Page  2
                                                                 [...]

                                     1  ; The table of contents is page 1, and PAGE and SUBTITLE start one page between them.
    +00000000: 01                    2  B 1
                                     3  PAGE
    ^SMAL32 (Hawk toolchain)         pages.a                      [...]  Page  3
                                    Next                         [...]

                                     4  SUBTITLE Next
    +00000001: 02                    5  B 2
                                     6  END
                        no errors

Code that does not fit beside its line goes on below it.

    $ echo "ASCII '$(sh repeat.sh 100 a)'" >long.a && smal long.a && grep +00000060 long.l
    +00000060: 61  61  61  61 [newline]

A dump is written in spite of errors, with the names that have values.

    $ smal -D no_value.a 2>/dev/null; cat no_value.d
    	C	=#00000001
