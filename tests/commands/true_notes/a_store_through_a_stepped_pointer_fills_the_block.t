Offset 4 is stored through the stepped pointer, and offset 8 is not stored.

    $ sh remarks.sh a_store_through_a_stepped_pointer_fills_the_block.a
    23: error: this reads a word of the heap that has never been written; store to it first, or check that the pointer leads to the block that you mean [unwritten]
    18: note: MALLOC does not clear the block that it gives here
    26: note: the value decides a branch, inside this call
