; skew.h -- a node of the skew heap

URGENCY =       0                       ; the key; the least is at the root
WHAT    =       4                       ; pointer to a string
LEFT    =       8
RIGHT   =       12
NODESIZE =      16
