Each line is an object with its file and line.

    $ hawk run --json load_for_lea.a 2>/dev/null | sed -n '/"crash"/,/^  }/p'
      "crash": {
        "message": "bus trap: a load from #706D6520, where there is no memory",
        "file": "load_for_lea.a",
        "line": 22,
        "address": 4134,
        "monitor_call": {
          "message": "PUTS was given string = #706D6520 (the text ` emp`)",
          "file": "load_for_lea.a",
          "line": 22,
          "address": 4134,
          "routine": "PUTS",
          "arguments": [
            {
              "name": "string",
              "register": 3,
              "value": 1886217504,
              "looks_like": "the text ` emp`"
            }
          ]
        },
        "trails": [
          {
            "message": "The argument `string`, in R3, was #706D6520, which looks like the text ` emp`",
            "file": "load_for_lea.a",
            "line": 22,
            "address": 4134,
            "register": 3,
            "value": 1886217504,
            "looks_like": "the text ` emp`",
            "lines": [
              {
                "message": "passes it to SAY in R3",
                "file": "load_for_lea.a",
                "line": 12,
                "address": 4110,
                "value": 1886217504,
                "times": 1
              },
              {
                "message": "copies it from R8",
                "file": "load_for_lea.a",
                "line": 11,
                "address": 4108,
                "value": 1886217504,
                "times": 1
              },
              {
                "message": "loads #706D6520 (the text ` emp`) from MSG",
                "file": "load_for_lea.a",
                "line": 9,
                "address": 4100,
                "value": 1886217504,
                "times": 1
              }
            ],
            "source": "That word was assembled at load_for_lea.a:26",
            "cut_short": false,
            "mistake": {
              "message": "LOAD gets the word that is stored at MSG, and not its address; write LEA R8,MSG",
              "file": "load_for_lea.a",
              "line": 9,
              "address": 4100
            },
            "limit_test": null
          }
        ],
        "stray_jump": null,
        "loop": null,
        "causes": [
          0
        ]
      },
    $ hawk run --json spoilt_row.a 2>/dev/null | sed -n '/"causes"/,/]/p'
        "causes": [
          0
        ]
    $ hawk run --json row_99.a 2>/dev/null | grep '"causes"'
        "causes": []
    $ hawk run --json --check never_counts.a 2>/dev/null | sed -n '/"endless"/,/^  }/p'
      "stop": "endless",
      "status": 4,
      "crash": null,
      "backtrace": [
        {
          "routine": "MAIN",
          "file": "never_counts.a",
          "line": 10,
          "address": 4102
        },
        {
          "routine": "STARTUP",
          "file": "<hawk>/monitor.a",
          "line": 43,
          "address": 524
        }
      ],
      "registers": {
        "pc": 4102,
        "psw": 0,
        "r1": 526,
        "r2": 65652,
        "r3": 80,
        "r4": 24,
        "r5": 65540,
        "r6": 0,
        "r7": 0,
        "r8": 3,
        "r9": 0,
        "r10": 0,
        "r11": 0,
        "r12": 0,
        "r13": 0,
        "r14": 0,
        "r15": 0,
        "cycles": 76,
        "steps": 71
      },
      "endless": {
        "monitor_call": null,
        "trails": [],
        "stray_jump": null,
        "loop": {
          "message": "The loop from never_counts.a:10 to never_counts.a:12 has not ended, after going round 4 times",
          "file": "never_counts.a",
          "line": 12,
          "address": 4106,
          "is_recursion": false,
          "rounds": 4,
          "exits": [
            {
              "message": "It would end if `BEQ DONE` at never_counts.a:11 branched, but that never does",
              "file": "never_counts.a",
              "line": 11,
              "address": 4104,
              "test": {
                "message": "The branch tests the flags from `TESTR R8` at never_counts.a:10",
                "file": "never_counts.a",
                "line": 10,
                "address": 4102
              },
              "values": [
                {
                  "message": "R8 is 3 every time, as no line of the loop changes it",
                  "file": "never_counts.a",
                  "line": 10,
                  "address": 4102,
                  "register": 8,
                  "value": 3,
                  "looks_like": "a small number",
                  "lines": [
                    {
                      "message": "sets R8 to 3",
                      "file": "never_counts.a",
                      "line": 9,
                      "address": 4100,
                      "value": 3,
                      "times": 1
                    }
                  ],
                  "source": null,
                  "cut_short": false,
                  "mistake": null,
                  "limit_test": null,
                  "changes": false
                }
              ]
            }
          ]
        },
        "causes": [
          0
        ]
      },
