; float.h -- names for the floating-point coprocessor
;
;       LIL     R1,FPENAB+FPSEL
;       COSET   R1,COSTAT       ; turn it on
;       COSET   R3,FPA0         ; a0 = R3
;       COSET   R4,FPMUL+FPA0   ; a0 = a0 * R4
;       COGET   R3,FPA0         ; R3 = a0
;
; Each name here gives way to the program's own definition of it.

; bits of COSTAT
        .WEAK   FPENAB = #0002  ; enable the coprocessor
        .WEAK   FPSEL  = #0100  ; select it
        .WEAK   FPLONG = #1000  ; numbers have 64 bits, not 32

; its registers
        .WEAK   FPLOW  = 1      ; the low word of a 64-bit number
        .WEAK   FPA0   = 2      ; the two accumulators
        .WEAK   FPA1   = 3

; operations to add to an accumulator's name in COSET x
        .WEAK   FPINT  = 2      ; a = x, converted from an integer
        .WEAK   FPSQRT = 4      ; a = the square root of x
        .WEAK   FPADD  = 6      ; a = a + x
        .WEAK   FPSUB  = 8      ; a = a - x
        .WEAK   FPMUL  = 10     ; a = a * x
        .WEAK   FPDIV  = 12     ; a = a / x

; and in COGET x
        .WEAK   FPNEG  = 2      ; x = -a
        .WEAK   FPABS  = 4      ; x = the magnitude of a

; a monitor routine
        .WEAK   EXT FTOI        ; R3 = the 32-bit float R3, as an integer
