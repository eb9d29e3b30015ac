        LOAD    R3,R2,FIELD
