Each student chooses a pattern, so the spec must not count on ours.

    $ sh points.sh init.a solid_pattern.sed
    100,10,5,10,10,10,5,10,5,10,10,10,5
    $ sh points.sh init.a striped_pattern.sed
    100,10,5,10,10,10,5,10,5,10,10,10,5
