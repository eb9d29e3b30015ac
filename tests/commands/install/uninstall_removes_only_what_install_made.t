Installing twice does no harm, and two files of the user's own are left.

    $ sh stage.sh install && sh stage.sh install
    ...
    $ (cd "a stage/it's R&D" && touch bin/other share/hawk-toolchain/programs/mine)
    $ sh stage.sh uninstall
    ...
    $ cd "a stage/it's R&D"
    $ find . ! -type d -o -path '*hawk*' | sort
    ./bin/other
    ./share/hawk-toolchain
    ./share/hawk-toolchain/programs
    ./share/hawk-toolchain/programs/mine
