; A header of the course.
COUNT   =       3
