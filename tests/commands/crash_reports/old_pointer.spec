case "it ends" 1
continue
expect ended
