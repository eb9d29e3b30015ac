Otherwise this would never end.

    $ yes 2>/dev/null | hawk run one_key.a --keys -
    y
