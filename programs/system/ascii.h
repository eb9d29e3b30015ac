; ascii.h -- names for the ASCII control characters
;
; Each gives way to the program's own definition of the same name.

        .WEAK   NUL = 0         ; null
        .WEAK   SOH = 1         ; start of heading
        .WEAK   STX = 2         ; start of text
        .WEAK   ETX = 3         ; end of text
        .WEAK   EOT = 4         ; end of transmission
        .WEAK   ENQ = 5         ; enquiry
        .WEAK   ACK = 6         ; acknowledge
        .WEAK   BEL = 7         ; bell
        .WEAK   BS  = 8         ; backspace
        .WEAK   HT  = 9         ; horizontal tab
        .WEAK   LF  = 10        ; line feed: the Enter key
        .WEAK   VT  = 11        ; vertical tab
        .WEAK   FF  = 12        ; form feed: clears the display
        .WEAK   CR  = 13        ; carriage return
        .WEAK   SO  = 14        ; shift out
        .WEAK   SI  = 15        ; shift in
        .WEAK   DLE = 16        ; data link escape
        .WEAK   DC1 = 17        ; device control 1
        .WEAK   DC2 = 18        ; device control 2
        .WEAK   DC3 = 19        ; device control 3
        .WEAK   DC4 = 20        ; device control 4
        .WEAK   NAK = 21        ; negative acknowledge
        .WEAK   SYN = 22        ; synchronous idle
        .WEAK   ETB = 23        ; end of transmission block
        .WEAK   CAN = 24        ; cancel
        .WEAK   EM  = 25        ; end of medium
        .WEAK   SUB = 26        ; substitute
        .WEAK   ESC = 27        ; escape
        .WEAK   FS  = 28        ; file separator
        .WEAK   GS  = 29        ; group separator
        .WEAK   RS  = 30        ; record separator
        .WEAK   US  = 31        ; unit separator
        .WEAK   DEL = 127       ; delete
