; No source uses this header yet.

DEPTH   =       3
