A jump with a fixed target has no trail. It is named, however far the program then strays.

    $ hawk run jumps_into_words.a 2>&1 | grep -A1 note
    jumps_into_words.a:7:9: note: this jumped to TABLE, which is data, and that ran as if it were code
            BR      TABLE
    $ hawk run jumps_into_an_instruction.a 2>&1 | grep -A1 note
    jumps_into_an_instruction.a:7:9: note: this jumped to BIG+2, in the middle of the instruction at jumps_into_an_instruction.a:8
            JUMP    BIG+2
    $ hawk run --json jumps_into_words.a 2>/dev/null | grep -A3 stray_jump
        "stray_jump": {
          "message": "this jumped to TABLE, which is data, and that ran as if it were code",
          "file": "jumps_into_words.a",
          "line": 7,

If a check has found it, that is enough.

    $ hawk run jumps_into_text.a 2>&1 | grep ^jumps_into_text.a
    jumps_into_text.a:8:9: error: instruction trap: #0050 is not a legal instruction, after the program had jumped from this line, out of its own code
    jumps_into_text.a:8:9: error: this branches to a label that has data, and no code, after it; check the label, or put the missing return there [runs-on]
    jumps_into_text.a:10:9: note: this is the data
