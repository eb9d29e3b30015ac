Equal numbers are both kept, and every node is freed.

    $ hawk run --check=leak "$ROOT/programs/examples/heap.a"
     -35   4   4  15  31  65  79  89  92

When the heap has room for only some of the numbers, it sorts those.

    $ hawk run --check=leak --ram 1228 "$ROOT/programs/examples/heap.a"
       4  15  31  92
