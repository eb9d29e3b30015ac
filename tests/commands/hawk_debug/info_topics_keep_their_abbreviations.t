Each letter means the topic that it always has, whatever topics begin with it.

    $ for topic in breakpoints watchpoints registers line modules history float stack; do
    >     for length in 1 2; do
    >         short=$(echo $topic | cut -c1-$length)
    >         test "$(echo i $short | hawk debug sum.a)" = "$(echo info $topic | hawk debug sum.a)" || echo $short
    >     done
    > done
