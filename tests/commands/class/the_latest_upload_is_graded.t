Canvas's second number says which upload is later, however each was packed.

    $ sh work.sh right right; sh work.sh wrong wrong; cp main.a wrong/scratch.a; mkdir class
    $ zip -qr right.zip right; zip -qr wrong.zip wrong
    $ loose() { for name in main.a text.a text.h; do cp $1/$name class/$2_$name; done; }
    > loose wrong thenzip_1_99; cp right.zip class/thenzip_1_100_final.zip
    > cp wrong.zip class/thenloose_2_10_first.zip; loose right thenloose_2_11
    > cp wrong.zip class/twozips_3_10_b.zip; cp right.zip class/twozips_3_11_a.zip
    > loose wrong capitals_4_10; cp right/text.a class/capitals_4_11_TEXT.A
    > loose wrong txt_5_10; cp right/text.a class/txt_5_11_text.a.txt; cp text.h class/txt_5_12_text.h.txt
    > loose right unnumbered_6_11; cp wrong/text.a class/unnumbered_6_10_text-1.a
    > loose right worse_7_10; cp wrong.zip class/worse_7_11_final.zip
    > cp wrong.zip class/half_8_10_first.zip; cp right/text.a class/half_8_11_text.a
    > echo ' W (' >right/text.h; zip -qr class/header_9_10_first.zip right; cp text.h class/header_9_11_text.h
    $ sh marks.sh --feedback out hi.spec class | tee marks
    capitals,4,,10,10,
    half,8,,0,10,"packaging: two files could be text.a: text.a is the later upload, but first.zip/wrong/text.a is beside first.zip/wrong/main.a"
    header,9,,10,10,
    thenloose,2,,10,10,
    thenzip,1,,10,10,
    twozips,3,,10,10,
    txt,5,,10,10,
    unnumbered,6,,10,10,
    worse,7,,0,10,
    $ grep note: out/thenzip.txt out/twozips.txt out/capitals.txt out/txt.txt out/unnumbered.txt out/header.txt
    out/thenzip.txt:      note: main.a is left out, as a later upload takes its place: final.zip/right/main.a
    out/thenzip.txt:      note: text.a is left out, as a later upload takes its place: final.zip/right/text.a
    out/thenzip.txt:      note: text.h is left out, as a later upload takes its place: final.zip/right/text.h
    out/twozips.txt:      note: b.zip/wrong/main.a is left out, as a later upload takes its place: a.zip/right/main.a
    out/twozips.txt:      note: b.zip/wrong/text.a is left out, as a later upload takes its place: a.zip/right/text.a
    out/twozips.txt:      note: b.zip/wrong/text.h is left out, as a later upload takes its place: a.zip/right/text.h
    out/capitals.txt:      note: text.a is left out, as a later upload takes its place: TEXT.A
    out/txt.txt:      note: text.a is left out, as a later upload takes its place: text.a.txt
    out/txt.txt:      note: text.h is left out, as a later upload takes its place: text.h.txt
    out/unnumbered.txt:      note: text-1.a is left out, as a later upload takes its place: text.a
    out/header.txt:      note: first.zip/right/text.h is left out, as a later upload takes its place: text.h

The download's zip gives the same, and so does a spec that names no files.

    $ zip -qr class.zip class; sh marks.sh hi.spec class.zip | diff marks -
    $ rm class/twozips* class/worse* class/thenloose*; sed 1d hi.spec >any.spec; sh marks.sh any.spec class
    capitals,4,,10,10,
    half,8,,0,10,"packaging: two files could be text.a: text.a is the later upload, but first.zip/wrong/text.a is beside first.zip/wrong/scratch.a"
    header,9,,10,10,
    thenzip,1,,10,10,
    txt,5,,10,10,
    unnumbered,6,,10,10,

Where nothing says which is later, the file nearest the top is graded, and the note names it.

    $ sh work.sh right clones/ann clones/ann/old clones/bob
    $ sh marks.sh --feedback out hi.spec clones; grep note: out/ann.txt
    ann,,,10,10,
    bob,,,10,10,
          old/main.a: note: this source is left out, as main.a is graded instead
          old/text.a: note: this source is left out, as text.a is graded instead
