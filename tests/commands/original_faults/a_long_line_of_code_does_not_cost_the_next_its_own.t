The listing shows the last word of the text, and then the byte.

    $ smal sixty_bytes.a && cat sixty_bytes.l
    ...
    +00000038: 30  30  30  30 [newline]
    +0000003C: 07 [...]
    ...
