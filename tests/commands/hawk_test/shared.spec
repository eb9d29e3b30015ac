case "one"
source steps

case "two"
source steps
