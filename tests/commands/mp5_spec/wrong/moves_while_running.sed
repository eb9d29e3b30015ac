# second/command.a: m always works.
s/^EDIT: .*/EDIT: CMPI R3,'m'\
BEQ .+6\
TESTR R12/
