# mp5/main.a: the cursor does not keep its place.
s/^MAINSTOP:/MAINSTOP: CALL CENTRE/
