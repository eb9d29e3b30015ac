; Two cases that sum/ passes, and one that it fails.
limit 100k

case "the whole program" 2
continue
expect screen sum.screen

case "the routine alone" 3
source call-sum.txt

case "a wrong expectation" 5
call SUM(3)
expect R3 == 7
