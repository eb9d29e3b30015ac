case "ends"
continue
expect ended
