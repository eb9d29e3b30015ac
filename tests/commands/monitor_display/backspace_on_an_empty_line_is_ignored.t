It erases neither the prompt, nor the byte before the buffer.

    $ hawk run --max-steps 50M --type '\ba\b\bok\n' reads_a_line.a
    >okok
