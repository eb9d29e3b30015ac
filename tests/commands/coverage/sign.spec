case "plus"
call SIGN(1)

case "minus"
link extra.a
call SIGN(-1)
