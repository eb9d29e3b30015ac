files main.a text.a

case "greets" 8
    continue
    expect screen contains "Hi"

case "ends" 2 hidden
    continue
    expect ended
    expect cell(0,1) == 'i' ; SECRET
