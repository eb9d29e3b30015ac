An object may have DOS line ends, and blanks and quotes in its name.

    $ smal -L with_a_block.a && hawklink with_a_block.o
    $ awk '{ printf "%s\r\n", $0 }' with_a_block.o >"a \"b'.o"
    $ hawklink -o crlf a\ *.o && cmp crlf.o link.o

The newest revision of the original defines names with =: in place of =.

    $ sed -E '/^ S|^ R|^R[A-Z]/s/=/=:/' with_a_block.o >new.o
    $ hawklink -o newer new.o && cmp newer.o link.o
