# second/command.a: u goes down, and m goes up.
s/'u',-1/'u',1/
s/'m',1/'m',-1/
