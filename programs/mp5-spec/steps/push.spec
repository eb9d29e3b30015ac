; Types $key at an edge that it points to, where it should do nothing.

screen save edge
set $times = 1
source "press.spec"
expect screen same edge, "A move off the board should do nothing."
