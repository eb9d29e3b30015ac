; A header with an error.  Its line is not
; the same as that of the USE.

        B       300
