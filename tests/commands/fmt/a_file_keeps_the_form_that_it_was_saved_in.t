Each line keeps its own end, and the last may have none.

    $ printf '\357\273\277 B 1 \r\n B 2\r B 3;\351\n\032' >ends.a
    $ hawk fmt --write ends.a
    $ printf '\357\273\277        B       1\r\n        B       2\r        B       3               ;\351\n\032' | cmp ends.a -
    $ printf ' B 1' | hawk fmt -
            B       1[no newline]

UTF-16 stays so, in either order and with or without its mark.

    $ hawk fmt untidy.a >tidy
    $ for form in UTF-16 UTF-16LE UTF-16BE; do
    >     sed 's/$/\r/' untidy.a | iconv -t $form >wide.a
    >     hawk fmt --write wide.a
    >     sed 's/$/\r/' tidy | iconv -t $form | cmp wide.a - || exit
    > done
    $ printf '\377\376 \000B\000\000\330' >broken.a
    $ hawk fmt --write broken.a
    2> broken.a: error: cannot format this file: it is in UTF-16, and has a broken character; save it as UTF-8
    [status 1]
