# second/rules.a: the top and bottom edges meet, but beyond the sides all is dead.
s/^ *WRAP  *R4,WIDTH/CMPI R4,WIDTH\
BGEU OUTSIDE/
s/^ *ADDSI  *R10,8/OUTSIDE: &/
