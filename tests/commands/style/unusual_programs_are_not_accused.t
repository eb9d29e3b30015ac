These are in good style, though each has much that looks like a fault.

    $ hawk style tables.a macros.a tabs.a layouts.a

So it is on the Sparrowhawk, and with a copy of the header beside the source.

    $ sed 's/hawk\.h/sparrowhawk.h/' macros.a >short.a
    $ hawk style short.a
    $ cp "$ROOT/programs/system/hawk.h" .
    $ hawk style tables.a macros.a tabs.a layouts.a
    $ sh findings.sh dead.a | grep -c unreachable-code
    3

The correct programs of the planted bugs have a few spare instructions, labels and imports among them, and nothing else that is
unused or out of line.

    $ cd "$ROOT/tests/commands/planted_bugs"
    $ sh ../style/findings.sh */ | grep -v -e missing-title -e long-line -e uncommented -e bare-offset
    loose_bsearch/main.a:8 unused-label
    odd_frame_pointer/main.a:50 unreachable-code
    odd_framed_strings/main.a:12 unused-label
    odd_search_past_end/main.a:8 unused-label
    varied_bank_overdraft/main.a:66 unreachable-code
    varied_harmonic_fractions/main.a:7 unused-import
    varied_temperature_table/main.a:54 unused-label
