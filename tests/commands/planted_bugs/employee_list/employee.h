; employee.h -- a list of employees, in order of number

; struct employee {
NEXT    =       0               ;   struct employee * next
ID      =       4               ;   int id
NAME    =       8               ;   char * job
PAY     =       12              ;   int pay
EMPSIZE =       16              ; }
