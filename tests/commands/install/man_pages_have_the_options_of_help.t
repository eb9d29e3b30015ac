An option's entry in a man page is the line after a .TP.

    $ for command in smal hawklink hawk; do
    >     sh options_in_help.sh $command || exit
    >     awk 'is_tag; { is_tag = /^[.]TP/ }' "$ROOT/docs/man/$command.1" |
    >         tr -d '\\' | sh option_names.sh | diff options - || exit
    > done
