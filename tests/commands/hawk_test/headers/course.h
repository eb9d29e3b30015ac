; A header that the course gives to every student.

X       =       1
