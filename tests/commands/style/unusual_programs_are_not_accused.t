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
    run_length_text/main.a:105 unused-label
    untidy_bits/main.a:39 unused-label
    untidy_brackets/main.a:75 unused-label
    untidy_brackets/main.a:88 unreachable-code
    untidy_bst/main.a:62 unused-label
    untidy_bubble/main.a:63 unused-label
    untidy_caesar/main.a:47 unused-label
    untidy_collatz/main.a:72 unused-label
    untidy_grades/main.a:83 unused-label
    untidy_hanoi/main.a:47 unused-label
    untidy_merge/main.a:42 unused-label
    untidy_probe/main.a:33 unused-label
    untidy_robot/main.a:75 unused-label
    untidy_roman/main.a:30 unused-label
    untidy_rpn/main.a:49 unused-label
    untidy_sieve/main.a:25 ragged-columns
    untidy_sieve/main.a:30 unused-label
    varied_bank_overdraft/main.a:66 unreachable-code
    varied_harmonic_fractions/main.a:7 unused-import
    varied_temperature_table/main.a:54 unused-label
