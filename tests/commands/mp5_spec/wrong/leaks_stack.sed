# mp5/main.a: each generation leaves 256 bytes on the stack.
s/^MAINRUN:/MAINRUN: ADDI R2,R2,256/
