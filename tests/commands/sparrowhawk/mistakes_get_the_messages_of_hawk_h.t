No message is about the short instructions that a long one is built from.

    $ sh each.sh mistakes.inc sh same_messages.sh
    18 tried
