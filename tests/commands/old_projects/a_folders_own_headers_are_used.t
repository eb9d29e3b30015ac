They give the same object as the standard ones.

    $ smal greeting.a
    $ cp greeting.a own_headers && cd own_headers
    $ smal -D greeting.a && cmp greeting.o ../greeting.o
    $ grep -w OWN greeting.d
    	OWN	[...]
    $ hawk run .
    h
