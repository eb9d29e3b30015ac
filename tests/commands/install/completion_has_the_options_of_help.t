That holds for each command and subcommand.

    $ for command in smal hawklink hawk 'hawk run' 'hawk debug' 'hawk test' 'hawk dis' 'hawk help' \
    >         'hawk style' 'hawk fmt'; do
    >     sh options_in_help.sh $command || exit
    >     bash complete.bash $command - | diff options - || exit
    > done

It has the subcommands and the formats too.

    $ hawk --help | awk '/^ +hawk / { print $2 }' | sort >subcommands
    $ bash complete.bash hawk '' | diff subcommands -
    $ hawk --help | sed -n 's/^  --format NAME *//p' | sed 's/ or / /' | tr -s ', ' '\n\n' | sort >formats
    $ bash complete.bash hawk test --format '' | diff formats -
