No name or link in a download reaches another student's files, or the disk.

    $ sh work.sh wrong wrong; sed 's|"text.h"|"../ann/text.h"|' main.a >spy.a
    $ pack class.tar ann/main.a=main.a ann/text.a=text.a ann/text.h=text.h \
    >     climber/../ann/text.a=wrong/text.a /ann/main.a=spy.a ../../escaped=main.a \
    >     soft/main.a=main.a soft/text.h=text.h soft/text.a=@../ann/text.a \
    >     hard/main.a=main.a hard/text.h=text.h hard/text.a=+ann/text.a \
    >     disk/main.a=main.a disk/text.h=text.h "disk/text.a=@$PWD/text.a" \
    >     own/main.a=main.a own/text.h=text.h own/v2/words.txt=text.a own/text.a=@v2/words.txt \
    >     loop/main.a=@text.a loop/text.a=@main.a spy/main.a=spy.a spy/text.a=text.a \
    >     twice/main.a=main.a twice/text.h=text.h twice/text.a=text.a twice/text.a=wrong/text.a
    $ sh marks.sh hi.spec class.tar
    ann,,,10,10,
    disk,,,0,10,packaging: text.a: cannot read this file: it is a link that leaves the submission
    hard,,,0,10,packaging: text.a: cannot read this file: it is a link that leaves the submission
    loop,,,0,10,packaging: main.a: cannot read this file: it is a link to a file that was not handed in
    own,,,10,10,
    soft,,,0,10,packaging: text.a: cannot read this file: it is a link that leaves the submission
    spy,,,0,10,does not assemble: main.a:5: cannot find the file '../ann/text.h'
    twice,,,0,10,packaging: text.a: cannot read this file: two files were handed in with this name
    2> class.tar: note: ann/text.a is passed over, as its full name has .. or is absolute
    2> class.tar: note: ann/main.a is passed over, as its full name has .. or is absolute
    2> class.tar: note: escaped is passed over, as its full name has .. or is absolute

In a student's own archive such names stay the student's. So do backslashes, and names that are not UTF-8.

    $ mkdir odd; pack odd/dots.zip ../../main.a=main.a /text.a=text.a C:/text.h=text.h
    $ pack odd/slashes.tar 'mp1\main.a=main.a' 'mp1\text.a=text.a' 'mp1\text.h=text.h'
    $ e=$(printf '\202'); pack odd/dos.zip "caf$e.a=main.a"
    $ pack odd/seven.7z main.a=main.a text.a=text.a text.h=text.h
    $ sh marks.sh hi.spec odd
    dos,,,0,10,"packaging: main.a, text.a are missing; the submission has café.a"
    dots,,,10,10,
    seven,,,10,10,
    slashes,,,10,10,

Bombs and broken archives fail alone. Beside right files, they cost nothing.

    $ mkdir bombs; pack bombs/huge.zip 'main.a=*5' text.a=text.a; pack bombs/many.zip '1.a=*3' '2.a=*3' '3.a=*3'
    $ pack bombs/endless.tar.gz 'film=*257' main.a=main.a
    $ pack 1.zip main.a=main.a text.a=text.a text.h=text.h; pack 2.zip 1.zip=1.zip; pack 3.zip 2.zip=2.zip
    $ cp 3.zip bombs/three.zip; pack bombs/four.zip 3.zip=3.zip
    $ head -c 300 1.zip >bombs/cut.zip; zip -q -P secret bombs/locked.zip main.a text.a text.h
    $ sh work.sh right bombs/lucky; cp bombs/endless.tar.gz bombs/lucky
    $ pack bombs/video.zip 'demo.mp4=*20' main.a=main.a text.a=text.a text.h=text.h
    $ sh marks.sh hi.spec bombs | tee folder
    cut,,,0,10,"packaging: cannot open the submission: it is not a whole zip, tarball or 7z file"
    endless,,,0,10,packaging: cannot open the submission: it unpacks to more than the limit
    four,,,0,10,packaging: cannot open 3.zip/2.zip/1.zip: archives are nested deeper than the limit of 3
    huge,,,0,10,packaging: main.a: cannot read this file: it is larger than the limit of 4 MiB for a file in an archive
    locked,,,0,10,packaging: main.a: cannot read this file: it needs a password
    lucky,,,10,10,
    many,,,0,10,packaging: cannot open the submission: its sources are larger than the limit of 8 MiB in all
    three,,,10,10,
    video,,,10,10,
    $ zip -qr bombs.zip bombs; sh marks.sh hi.spec bombs.zip | diff folder -

On disk too, a student has only their own files, even if the download is a folder of headers.

    $ sh work.sh right disk/ann disk/eve disk/spy; ln -s ann disk/copy
    $ ln -sf ../ann/text.a disk/eve/text.a; cp spy.a disk/spy/main.a
    $ sh marks.sh -U disk hi.spec disk
    ann,,,10,10,
    copy,,,0,10,"packaging: it is a link, and not the student's own work"
    eve,,,0,10,packaging: text.a: cannot read this file: a submission may read only its own files and those of the -U folders
    spy,,,0,10,does not assemble: main.a:5: cannot read 'disk/spy/../ann/text.h': a submission may read only its own files and those of the -U folders

A download that cannot be read whole grades no one.

    $ head -c 2000 bombs.zip >cut.zip; mkdir empty
    $ hawk test --class hi.spec cut.zip absent.zip main.a empty
    2> cut.zip: error: cannot read this download: it is not a whole zip, tarball or 7z file
    2> absent.zip: error: cannot read this download: No such file or directory
    2> main.a: error: cannot read this download: it is not a whole zip, tarball or 7z file
    2> empty: error: there is no student's work in this download
    [status 1]
