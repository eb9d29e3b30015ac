case "count" 1
continue
expect R8 == 3
