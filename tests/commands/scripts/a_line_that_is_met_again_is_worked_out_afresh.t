The same words may mean something else the next time: a constant that is assigned twice, or a draw.

    $ printf 'USE "hawk.h"\nINT MAIN\nSIZE = 1\nMAIN: NOP\nSIZE = 2\nNOP\nJUMPS R1\n' > twice.a
    $ printf 'start\nrepeat 2\nset $size = SIZE\nset $at = PC - MAIN\nprintf "%%d at %%d\\n", $size, $at\nstep\nend\n' > script
    $ hawk debug -x script twice.a | grep '^. at'
    1 at 0
    2 at 2
    $ printf 'repeat 5\nset $n = \047;\047 + random(1000000)\nprintf "%%d\\n", $n\nend\n' > script
    $ hawk debug -x script twice.a | sort -u | grep -c .
    5
