# mp5/main.a: each generation leaves one word on the stack.
s/^MAINRUN:/MAINRUN: ADDSI R2,4/
