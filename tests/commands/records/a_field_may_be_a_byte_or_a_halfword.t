A field ends at the next one or at the record's end, whichever of them is loaded or stored.

    $ hawk debug small_fields.a
    (hawk) until SIZEDQT
    At small_fields.a:60 (SIZEDQT, #0010CC)
         60 SIZEDQT:JUMPS   R1
    (hawk) info frame
    #0  SIZED at small_fields.a:60
    Its record is 4 bytes at #010080.  R2 is #010080, at its start.
      #010080   +0  FLAG = 7 (#00000007), written at small_fields.a:59
      #010082   +2  HALF = 300 (#0000012C), written at small_fields.a:59
    (hawk) until UNSIZEDQT
    At small_fields.a:68 (UNSIZEDQT, #0010EA)
         68         JUMPS   R1
    (hawk) info frame
    #0  UNSIZED at small_fields.a:68
    Its record is 4 bytes at #010080.  R2 is #010080, at its start.
      #010080   +0  LOW = 8 (#00000008), written at small_fields.a:66
      #010082   +2  HIGH = 9 (#00000009), written at small_fields.a:66
    (hawk) until PACKEDQT
    At small_fields.a:81 (PACKEDQT, #001102)
         81         JUMPS   R1
    (hawk) info locals
    TAG = 1 (#00000001)
    TEXT = "abcd" {1684234849 (#64636261), 0 (#0)}, 7 bytes
    (hawk) until FILLED
    At small_fields.a:49 (FILLED, #0010A4)
         49 FILLED: LOAD    PC,R2,RETAD
    (hawk) info frame
    #0  MAIN at small_fields.a:49
    Its record is 8 bytes at #010078.  R2 is #010078, at its start.
      #010078   +0  RETAD = 526 (#0000020E) -> the monitor, written at small_fields.a:28
      #01007C   +4  FIRST = 97 (#00000061) 'a', written at small_fields.a:31
      #01007D   +5  SECOND = 98 (#00000062) 'b', written at small_fields.a:31
      #01007E   +6  COUNT = 4096 (#00001000), written at small_fields.a:31
    (hawk) info common
    COMMON ROOT: 8 bytes at #010070
        NEXT = 0 (#00000000), not written yet
        KIND = 1 (#00000001)
        MARK = 2 (#00000002)
        WEIGHT = 3 (#00000003)
    (hawk) info heap
    #01FFF4: 8 bytes, allocated at small_fields.a:39
        NEXT = 0 (#00000000), not written yet
        KIND = 4 (#00000004)
        MARK = 5 (#00000005)
        WEIGHT = 6 (#00000006)
    In use: 1 block, 8 bytes.

A routine that takes no word apart has only words, wherever it has put them.

    $ hawk debug small_fields.a
    (hawk) until CROOKEDQT
    At small_fields.a:90 (CROOKEDQT, #001110)
         90         JUMPS   R1
    (hawk) info locals
    ONE = 1193046 (#00123456)
    OTHER = 1193046 (#00123456)
