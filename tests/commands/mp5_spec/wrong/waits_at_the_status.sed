# mp5/main.a: it polls until there is a key, after each generation.
s/BBR  *POLLDONE/BBR POLL/
