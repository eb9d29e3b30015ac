WIDTH   =       80
