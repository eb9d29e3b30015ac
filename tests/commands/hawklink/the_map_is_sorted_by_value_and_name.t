MA and MAIN have the same value.

    $ smal -L exports.a
    $ hawklink -m -d exports.o && cat link.d
    	RONE	=#00000001
    	SBUF	=#00000008
    	CT	=#00001000
    	R	=#00001000
    	RMA	=#00001000
    	RMAIN	=#00001000
    	RBUF	=#00010000
    	C	=#00010008
    	RUNUSED	=#00010008
    	RUNAVAIL	=#00020000
