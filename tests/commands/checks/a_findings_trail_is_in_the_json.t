    $ hawk run --check --json a_findings_index_is_followed_home.check.a 2>/dev/null | grep -c '"trail"'
    1

A trail that would add nothing to the finding's own notes is left out.

    $ hawk run --check --json a_variable_in_rom_is_pointed_out.check.a 2>/dev/null | grep -c '"trail"'
    0
    [status 1]
