        W       ROWS            ; PUSH
