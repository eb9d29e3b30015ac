Every source and header of ours has no finding.

    $ hawk style $(find "$ROOT/programs" -name '*.a' -o -name '*.h' -o -name '*.inc' -o -name '*.macs')

They are as hawk fmt lays them out.  The built-in files are not held to that, since stored debug tables name them by checksum.

    $ hawk fmt --check $(find "$ROOT/programs" -name system -prune -o -name '*.[ah]' -print)
