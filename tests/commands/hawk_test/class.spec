; The cases' names have characters that are special in TAP, XML and spreadsheets.
display 2x20

case "prints # TODO <it>" 2.5
continue
expect ended
expect screen "answer.txt"

case "=doubles"
call TWICE(4)
expect R3 == 8
