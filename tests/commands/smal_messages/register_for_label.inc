; Each instruction has a register where it needs a label.
 LOADCC R3,R3
 TEST R4
 LOAD R3,R4
 JUMP R1
 STORE R3,R4
