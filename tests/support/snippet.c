#include "tests/support/snippet.h"

#include <stdlib.h>
#include <string.h>

static const char prologue[] = " USE \"hawk.h\"\n"
                               " USE \"stdio.h\"\n"
                               " USE \"stdlib.h\"\n"
                               " USE \"string.h\"\n"
                               " USE \"float.h\"\n"
                               " USE \"exceptions.h\"\n"
                               " USE \"ascii.h\"\n"
                               " COMMON BUFFER,256\n"
                               " MACRO ARGUMENT register,value\n"
                               "  IF LEN(value) > 0\n"
                               "   IF TYP(value) = 0\n"
                               "    LIW register,value\n"
                               "   ELSE\n"
                               "    LIL register,value\n"
                               "   ENDIF\n"
                               "  ENDIF\n"
                               " ENDMAC\n"
                               " MACRO CALL routine,first,second,third\n"
                               "  ARGUMENT R3,first\n"
                               "  ARGUMENT R4,second\n"
                               "  ARGUMENT R5,third\n"
                               "  LIL R1,routine\n"
                               "  JSRS R1,R1\n"
                               " ENDMAC\n"
                               "POOL = #F001\n"
                               " MACRO STRING register,text,more\n"
                               "  LIL register,POOL\n"
                               "CODE = .\n"
                               ". = POOL\n"
                               "  ASCII text\n"
                               "  IF LEN(more) > 0\n"
                               "   B more\n"
                               "  ENDIF\n"
                               "  B 0\n"
                               "POOL = .\n"
                               ". = CODE\n"
                               " ENDMAC\n"
                               " MACRO SHOW register\n"
                               "  MOVE R3,register\n"
                               "  CALL PUTHEX,,0\n"
                               "  CALL PUTCHAR,32\n"
                               " ENDMAC\n"
                               " MACRO FIXED\n"
                               "  LIL PC,#E000\n"
                               ". = #E000\n"
                               " ENDMAC\n"
                               " INT MAIN\n"
                               "MAIN:\n";

void write_snippet(const char *lines) {
    write_text("main.a", text_of("%s%s LIL PC,0\n", prologue, lines));
}

Outcome run_snippet(const char *options, const char *lines) {
    write_snippet(lines);
    return shell("hawk run --max-steps 50000000 %s main.a", options);
}

uint32_t printed_register(Outcome outcome, const char *name) {
    const char *label = text_of("\n%s=", name);
    assert_contains(outcome.out, label);
    const char *line = must_have(strstr(outcome.out, label));
    return (uint32_t)strtoul(line + strlen(label), NULL, strcmp(name, "steps") == 0 ? 10 : 16);
}
