; keyboard.h -- the keyboard, and the one key that the game and the editor
; both obey.

KEYBOARD =      #FF100000       ; the address of the device

; struct keyboard {
KBDDATA =       0               ;   int data      the latest key
KBDSTAT =       4               ;   int status
                                ; }

KBDREADY =      0               ; the bit of the status that says a key waits

STARTSTOP =     ' '             ; the key that starts and stops the game
