A page is the same at the prompt.

    $ hawk help ADDSI PUTAT clobbered | grep . >expected
    $ printf 'help addsi\nh PUTAT ; a comment\nhelp clobbered\n' >script
    $ hawk debug -x script one.a | grep . | diff expected -

A command may be cut short, or be in upper case.

    $ hawk debug one.a
    (hawk) help fini
      finish, fin              run until this routine returns
    (hawk) help FINISH
      finish, fin              run until this routine returns

A name that is a command and something else gives both. The case says which comes first.

    $ printf 'help call\nhelp CALL\nhelp lis\n' >script
    $ hawk debug -x script one.a | grep -o '^[A-Za-z]* (.*\|^  call\|^  list'
      call
    CALL (instruction, from monitor.h)
    CALL (instruction, from monitor.h)
    call (command of the debugger)
      call
    LIS (instruction, from hawk.h)
    list (command of the debugger)
      list

An unknown name fails, and is offered commands too.

    $ printf 'help finsh\nhelp PUTATT\nhelp rev\n' >script
    $ hawk debug -x script one.a
    2> script:1:6: error: there is no help on 'finsh'; did you mean finish?
    2> help finsh
    2>      ^
    2> script:2:6: error: there is no help on 'PUTATT'; did you mean PUTAT?
    2> help PUTATT
    2>      ^
    2> script:3:6: error: 'rev' could be reverse-step or reverse-continue
    2> help rev
    2>      ^
    [status 1]
