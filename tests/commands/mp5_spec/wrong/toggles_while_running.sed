# second/command.a: j always works.
s/^EDIT: .*/EDIT: CMPI R3,'j'\
BEQ FLIP\
TESTR R12/
