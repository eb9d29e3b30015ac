The lines around it are formatted.

    $ printf '%s\n' 'LOOP ADD R3,R3,R4' 'DONE' ' SUB R3,R3,R4' '  ASCII "open' ' some words' ' 12,X' ' W (1' ' MINE 1,2' >faults.a
    $ hawk fmt faults.a
    LOOP ADD R3,R3,R4
    DONE
            SUB     R3,R3,R4
      ASCII "open
     some words
     12,X
     W (1
            MINE    1,2
