# mp5/main.a: a key that is ready is fetched by the monitor.
s/LOAD  *R3,R4,KBDDATA/LIL PC,KBGETC/
s/EXT  *DSPCH,DSPST/&,KBGETC/
