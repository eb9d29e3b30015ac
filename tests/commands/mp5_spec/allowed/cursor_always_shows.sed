# second/main.a: the cursor stays while the game runs.
/^PAINT1:/,/^PAINT2:/{
/TESTR/{
N
d
}
}
