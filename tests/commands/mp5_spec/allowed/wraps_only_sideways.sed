# second/rules.a: the left and right edges meet, but beyond the top and the bottom all is dead.
s/^ *WRAP  *R3,HEIGHT/CMPI R3,HEIGHT\
BGEU OUTSIDE/
s/^ *ADDSI  *R10,8/OUTSIDE: &/
