These are near to what is warned of, but are likely to be meant.

    $ smal deliberate.a
    $ smal unchecked.a
