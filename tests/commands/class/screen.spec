case "greets" 1
    continue
    expect screen contains "Hi"
