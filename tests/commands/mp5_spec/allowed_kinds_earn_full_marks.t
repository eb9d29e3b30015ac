Each variant takes one of the liberties that the assignment allows.  Its first line says which.

    $ sh grade.sh allowed/*.sed
    borrows_from_the_heap: 100/100
    centres_the_other_way: 100/100
    clears_and_redraws: 100/100
    counts_generations: 100/100
    counts_its_polls: 100/100
    cursor_always_shows: 100/100
    cursor_looks_like_a_live_cell: 100/100
    discards_keys_at_the_start: 100/100
    empty_pattern: 100/100
    fills_the_board: 100/100
    one_cell_beside_the_cursor: 100/100
    other_marks: 100/100
    pauses: 100/100
    pauses_in_the_editor: 100/100
    polls_during_a_pause: 100/100
    polls_during_the_update: 100/100
    reads_first_and_finishes: 100/100
    reads_the_keyboard_first: 100/100
    recentres_at_each_stop: 100/100
    solid_pattern: 100/100
    takes_all_waiting_keys: 100/100
    takes_interrupts: 100/100
    tests_the_status_and_calls_kbgetc: 100/100
    works_only_at_24x80: 100/100
    wraps_only_sideways: 100/100
    wraps_only_upwards: 100/100
