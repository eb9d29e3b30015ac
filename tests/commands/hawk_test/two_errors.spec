case one
frob
