Editors add .txt to a name, and some systems change its case. Where the name says nothing, the text does.

    $ for name in mp2.a.txt MP2.A MP2.A.TXT mp2.txt mp2 'mp2.a (1)' mp2.o; do
    > cp named/greeting.a "$name" && hawk run "$name" || exit
    > done
    g
    g
    g
    g
    g
    g
    g
    $ sed 's/$/\r/' named/greeting.a | iconv -t UTF-16 >notepad.txt && hawk run notepad.txt
    g

Its errors are then a source's.

    $ sed 's/LIS /LISS/' named/greeting.a >typo.txt && hawk run typo.txt 2>&1 | sed -n 1p
    typo.txt:7:9: error: 'LISS' is not [...]

The object of mp2.a.txt is still an object, and a control file is still a control file.

    $ smal mp2.a.txt && hawk run mp2.a.o
    g
    $ printf 'TITLE a library\nUSE "hawk.h"\nUSE "mp2.a.o"\n' >library.txt && hawk run library.txt
    g
    $ printf 'USE "hawk.h"\nRMAIN: LIS R3,"c"\nLIL PC,RPUTCHAR\n' >by_hand
    $ printf 'INT X\nX = 1\n' >x.a && hawk run by_hand x.a
    c

A folder's .A files count. Its .a.txt and .asm files count only if it has no others.

    $ mkdir upper && cp named/greeting.a upper/MP2.A && hawk run upper
    g
    $ printf 'INT MORE\nMORE: W 0\n' >upper/more.a && hawk run upper
    g
    $ cp named/greeting.a upper/old.a.txt && hawk run upper
    g
    $ mkdir text && cp named/greeting.a text/mp2.a.txt && echo notes >text/notes.txt && hawk run text
    g

A module that a spec adds takes the place of the submission's, however that is spelt.

    $ sed 's/"g"/"s"/' named/greeting.a >mp2.a
    $ printf 'case "the spec has its way" 1\nlink mp2.a\nrun\nexpect screen contains "s"\n' >swap.spec
    $ hawk test swap.spec upper text
    upper: 1/1 points, 1 of 1 cases
    text: 1/1 points, 1 of 1 cases
    2 of 2 submissions passed every case.

hawklink takes no source, but says so.

    $ hawklink mp2.a.txt 2>&1 | tail -n 1
    mp2.a.txt: note: if this is a source, assemble it with smal and link the .o file
