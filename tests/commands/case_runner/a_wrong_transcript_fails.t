Each transcript in the folder has one fault, which its first line gives.

    $ sh run.sh wrong
    [  FAILED  ] indent.t
    [  FAILED  ] input.t
    [  FAILED  ] more_output.t
    [  FAILED  ] no_command.t
    [  FAILED  ] no_newline.t
    [  FAILED  ] output.t
    [  FAILED  ] part_of_a_line.t
    [  FAILED  ] status.t
    [  FAILED  ] stream.t
    [  FAILED  ] trailing_blank.t
    [status 1]
