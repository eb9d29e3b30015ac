type "a"
continue
expect ended
