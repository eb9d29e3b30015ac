case "ends"
check on
continue
expect ended
