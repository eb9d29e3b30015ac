# second/main.a: it is never idle, even in the editor.
s/^KEYS: /KEYS: LOADS R3,R2\
ADDSI R3,1\
STORES R3,R2\
/
