The macro's call does not name the block.

    $ printf 'COMMON PAIR,8\nMACRO GETPAIR r\nLIL r,PAIR\nENDMAC\n' >pair.h
    $ printf 'USE "hawk.h"\nUSE "pair.h"\nINT MAIN\nMAIN: GETPAIR R3\nSTORE R0,R3,8\nJUMPS R1\n' >main.a
    $ hawk run --check main.a 2>&1 | head -n 1
    main.a:5:1: error: this stores at offset 8 of PAIR, a COMMON block of 8 bytes; check the index, or make the block larger [common-overflow]
