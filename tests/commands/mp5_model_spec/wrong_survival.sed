# A cell survives with four neighbours, in place of two.
s/^SURVIVAL =  *2/SURVIVAL = 4/
