; A control file that names one object.

        USE     "prints_s.o"
