A macro's line may grow past 300 characters.

    $ smal long_expansion.a && cat long_expansion.o
    R=.
    W#00000003

Each of these folders has a name of 200 digits.

    $ long=$(printf %0200d 0)
    > mv far $long && mv $long/headers $long/$long
    > smal -U $long/$long $long/main.a && cat $long/main.o
    R=.
    W#00000001
