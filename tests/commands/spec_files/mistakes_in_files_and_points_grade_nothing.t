Each is reported before any submission is read.

    $ printf '%s\n' files 'files exactly' 'files src/a.a' 'files *.a' 'files a.a, b.a' 'files a.a A.A' >bad.spec
    $ printf '%s\n' 'case "x" 2 secret' 'case "y" - 2' 'case "z" hidden 2' >>bad.spec
    $ hawk test bad.spec main.a 2>&1 | grep error:
    bad.spec:1:6: error: expected the name of a file
    bad.spec:2:14: error: expected the name of a file
    bad.spec:3:7: error: expected a file's name, with no folder, wildcard or comma
    bad.spec:4:7: error: expected a file's name, with no folder, wildcard or comma
    bad.spec:5:7: error: expected a file's name, with no folder, wildcard or comma
    bad.spec:6:11: error: A.A is named twice
    bad.spec:7:12: error: unexpected 'secret'
    bad.spec:8:10: error: unexpected '- 2'
    bad.spec:9:17: error: unexpected '2'
