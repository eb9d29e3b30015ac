# mp5/main.a: it waits in KBGETC after each generation.
s/JSR  *R1,POLL/CALL KBGETC/
s/EXT  *DSPCH,DSPST/&,KBGETC/
