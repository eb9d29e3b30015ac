Each of the eighteen fates is tested, and a wrong one fails no other count's case.

    $ sh miscount.sh LIVE
    LIVE0:
      with 0 neighbours, a live cell dies and a dead one stays dead (0/2)
        A live cell with 0 neighbours should die. See row 15, column 39.
    LIVE1:
      with 1 neighbour, a live cell dies and a dead one stays dead (0/4)
        A live cell with 1 neighbour should die. See row 15, column 39.
    LIVE2:
      with 2 neighbours, a live cell survives and a dead one stays dead (0/6)
        A live cell with 2 neighbours should survive. See row 15, column 39.
    LIVE3:
      with 3 neighbours, a live cell survives and a dead one is born (0/6)
        A live cell with 3 neighbours should survive. See row 15, column 39.
    LIVE4:
      with 4 neighbours, a live cell dies and a dead one stays dead (0/4)
        A live cell with 4 neighbours should die. See row 15, column 39.
    LIVE5:
      with 5 neighbours, a live cell dies and a dead one stays dead (0/2)
        A live cell with 5 neighbours should die. See row 15, column 39.
    LIVE6:
      with 6 neighbours, a live cell dies and a dead one stays dead (0/2)
        A live cell with 6 neighbours should die. See row 15, column 39.
    LIVE7:
      with 7 neighbours, a live cell dies and a dead one stays dead (0/2)
        A live cell with 7 neighbours should die. See row 15, column 39.
    LIVE8:
      with 8 neighbours, a live cell dies and a dead one stays dead (0/2)
        A live cell with 8 neighbours should die. See row 15, column 39.
    $ sh miscount.sh DEAD
    DEAD0:
      with 0 neighbours, a live cell dies and a dead one stays dead (0/2)
        A dead cell with 0 neighbours should stay dead. See row 15, column 42.
    DEAD1:
      with 1 neighbour, a live cell dies and a dead one stays dead (0/4)
        A dead cell with 1 neighbour should stay dead. See row 15, column 42.
    DEAD2:
      with 2 neighbours, a live cell survives and a dead one stays dead (0/6)
        A dead cell with 2 neighbours should stay dead. See row 15, column 42.
    DEAD3:
      with 3 neighbours, a live cell survives and a dead one is born (0/6)
        A dead cell with 3 neighbours should come to life. See row 15, column 42.
    DEAD4:
      with 4 neighbours, a live cell dies and a dead one stays dead (0/4)
        A dead cell with 4 neighbours should stay dead. See row 15, column 42.
    DEAD5:
      with 5 neighbours, a live cell dies and a dead one stays dead (0/2)
        A dead cell with 5 neighbours should stay dead. See row 15, column 42.
    DEAD6:
      with 6 neighbours, a live cell dies and a dead one stays dead (0/2)
        A dead cell with 6 neighbours should stay dead. See row 15, column 42.
    DEAD7:
      with 7 neighbours, a live cell dies and a dead one stays dead (0/2)
        A dead cell with 7 neighbours should stay dead. See row 15, column 42.
    DEAD8:
      with 8 neighbours, a live cell dies and a dead one stays dead (0/2)
        A dead cell with 8 neighbours should stay dead. See row 15, column 42.
