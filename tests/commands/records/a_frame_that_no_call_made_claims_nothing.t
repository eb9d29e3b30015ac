A coroutine comes back to MAIN from another stack, so MAIN's fields are not shown in the wrong place.

    $ hawk debug elsewhere.a
    (hawk) until BACK
    At elsewhere.a:13 (BACK, #001014)
         13 BACK:   ADDSI   R2,-8
    (hawk) info frame
    #0  MAIN at elsewhere.a:13
    No call is known to have entered this code, so it has no record to show.  R2 is #010088.

A trap gives no return address, and the code that it struck was not called.

    $ hawk debug handler.a
    (hawk) until SAVED
    At handler.a:9 (SAVED, #000012)
          9 SAVED:  BR      SAVED
    (hawk) backtrace full
    #0  SAVED at handler.a:9, entered by a trap
        (saved R1) = 8323072 (#007F0000)
    #1  (start) at handler.a:6
    (hawk) up
    #1  (start) at handler.a:6
          6         LOADS   R3,R1
    (hawk) info frame
    #1  (start) at handler.a:6
    No call is known to have entered this code, so it has no record to show.  R2 is #010000.
