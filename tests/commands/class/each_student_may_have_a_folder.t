Moodle has a folder for each kind of upload, or puts the folder's name before each file's.

    $ sh work.sh right 'moodle/Zoë Ng_71_assignsubmission_file_' 'moodle/O, Al_72_assignsubmission_file/mp1'
    $ mkdir 'moodle/Zoë Ng_71_assignsubmission_onlinetext_' 'moodle/No One_73_assignsubmission_file_'
    $ echo Sorry >'moodle/Zoë Ng_71_assignsubmission_onlinetext_/onlinetext.html'
    $ for name in main.a text.a text.h; do cp $name "moodle/Flat Fan_74_assignsubmission_file_$name"; done
    $ (cd moodle && zip -qr ../moodle.zip .)
    $ LC_ALL=C sh marks.sh hi.spec moodle.zip
    Flat Fan,74,,10,10,
    No One,73,,0,10,packaging: there is no source: no file was found in it
    "O, Al",72,,10,10,
    Zoë Ng,71,,10,10,

Gradescope's names are in a file of their own. Each member of a group has a row.

    $ sh work.sh right assignment_5_export/submission_11 assignment_5_export/submission_13
    $ sh work.sh wrong assignment_5_export/submission_12
    $ cp submission_metadata.yml assignment_5_export && zip -qr export.zip assignment_5_export
    $ sh marks.sh hi.spec export.zip
    '=Student: Three,A3,,0,10,
    Student 'Two',,,10,10,
    Student One,0042,,10,10,
    submission_13,13,,10,10,

GitHub Classroom's are clones. A lone source or archive is a student too, and anything else is pointed out.

    $ sh work.sh right clones/mp1-ann/src clones/mp1-bob; sh work.sh wrong clones/mp1-ann/.git
    $ tar -cf clones/cy.tar main.a text.a text.h; cp crashes.a clones/di.a; echo hello >clones/README.md
    $ sh marks.sh hi.spec clones
    cy,,,10,10,
    di,,,0,10,"packaging: main.a, text.a are missing; the submission has clones/di.a"
    mp1-ann,,,10,10,
    mp1-bob,,,10,10,
    2> clones: note: README.md is passed over, as it seems to be no student's

If the spec names no files, the program is the folder of sources that is nearest the top.

    $ sh work.sh right clones/ed/one clones/ed/two; sh work.sh wrong clones/mp1-ann/src/old; rm clones/README.md
    $ sed 1d hi.spec >any.spec
    $ sh marks.sh any.spec clones
    cy,,,10,10,
    di,,,8,10,
    ed,,,0,10,packaging: two folders could be the program: those of one/main.a and two/main.a
    mp1-ann,,,10,10,
    mp1-bob,,,10,10,

A class may have one student. One submission may be an archive, with no --class.

    $ sh work.sh right small/ann/mp1 && sh marks.sh hi.spec small
    ann,,,10,10,
    $ hawk test --format csv hi.spec clones/cy.tar
    submission,score,max_score,greets,ends
    clones/cy.tar,10,10,8,2

That student's own folders are not students.

    $ sh work.sh right one/alice/src; mkdir one/alice/docs; echo hello >one/alice/docs/README.md
    $ (cd one && zip -qr ../one.zip alice); sh marks.sh hi.spec one.zip
    alice,,,10,10,
    $ sh work.sh right two/all/ann two/all/test; sh marks.sh hi.spec two
    ann,,,10,10,
    test,,,10,10,
