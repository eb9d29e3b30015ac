The first ends on the last step that it is allowed.

    $ hawk run --registers jump_to_zero.a --max-steps 2
    ...
    cycles=3
    steps=2
    $ hawk run --registers branch_to_itself.a
    pc=00000002
    ...
    $ hawk run --registers jump_to_itself.a
    pc=00000002
    ...

These two only look alike, and reach the step limit.

    $ hawk run --registers conditional_branch.a --max-steps 1k
    ...
    steps=1000
    2> ...
    [status 3]
    $ hawk run --registers return_to_itself.a --max-steps 77
    ...
    steps=77
    2> ...
    [status 3]
