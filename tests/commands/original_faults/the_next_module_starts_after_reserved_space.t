Each first module takes eight bytes.

    $ smal next.a
    $ smal ends_in_a_gap.a && hawklink -m -d ends_in_a_gap.o next.o && grep RNEXT link.d
    	RNEXT	=#00001008
    $ smal ends_in_an_odd_gap.a && hawklink -m -d ends_in_an_odd_gap.o next.o && grep RNEXT link.d
    	RNEXT	=#00001008
    $ smal ends_in_a_block.a && hawklink -m -d ends_in_a_block.o next.o && grep RNEXT link.d
    	RNEXT	=#00001008
