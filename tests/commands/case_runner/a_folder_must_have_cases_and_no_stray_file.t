Otherwise a case with a misspelt suffix would never be run.

    $ mkdir folder && sh run.sh folder
    [  FAILED  ] every_file_belongs_to_a_case
    [status 1]
    $ echo '    $ true' >folder/right.t && sh run.sh folder
    $ cp wrong/output.t folder/misspelt.tt && sh run.sh folder
    [  FAILED  ] every_file_belongs_to_a_case
    [status 1]

A pattern must match some case.

    $ sh run.sh folder 'absent*'
    [status 1]
