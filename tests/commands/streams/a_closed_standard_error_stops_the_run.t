The reader takes one byte and leaves. The status is then 1, and not the step limit's 3.

    $ { hawk run counts.a --max-steps 5M --trace 2>&1; echo $? >status; } | head -c 1 >first
    $ cat status
    1
    $ { hawk run complains.a --max-steps 5M 2>&1; echo $? >status; } | head -c 1 >first
    $ cat status
    1
