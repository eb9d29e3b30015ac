files main.a text.a

case "greets" 8
    continue
    expect screen contains "Hi"

case "has no other source" -3
    files exactly main.a text.a

case "ends" 2 hidden
    continue
    expect ended
