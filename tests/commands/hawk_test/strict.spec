case "strict"
check on
continue

case "lax"
continue
