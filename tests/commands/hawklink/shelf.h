; A control file that names one object.

        USE     "main.o"
