#!/bin/sh
# messages.sh HEADER assembles lines.inc after that header, and prints the errors and warnings.
{ echo "USE \"$1\""; cat lines.inc; } >main.a
smal -L main.a 2>&1 | grep -E ': (error|warning): '
