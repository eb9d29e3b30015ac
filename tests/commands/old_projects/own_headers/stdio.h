        EXT     PUTCHAR,PUTS
