/* Help on the assembler's directives and functions. */
#include "language/help/tables.h"

#define WRITTEN(text) .forms = {{.syntax = (text)}}
#define DATA(text, operand) .forms = {{{&(operand)}, .syntax = (text)}}

#define CHOOSING "SIZE = 2\nIF SIZE = 1\nB 1\nELSEIF SIZE = 2\nB 2\nELSE\nB 3\nENDIF\n"
#define DEFINING "MACRO SQUARE =n\nB n*n\nENDMAC\nSQUARE 3\n"
#define CHECKING                                                                                   \
    ".KIND digit\n.REJECT (?<0)!(?>9)\n.SAY \"{MACRO} takes 0 to 9, not {?}\"\n"                   \
    "MACRO DIGIT =n:digit\nB n\nENDMAC\nDIGIT 12\n"
#define REFUSAL "DIGIT takes 0 to 9, not 12"

// clang-format off
static const HelpOperand
    BYTE = {"value", .kind = HELP_NUMBER, .low = -128, .high = 255},
    HALFWORD = {"value", .kind = HELP_NUMBER, .low = -32768, .high = 65535},
    THREE_BYTES = {"value", .kind = HELP_NUMBER, .low = -8388608, .high = 16777215},
    WORD = {"value", .kind = HELP_ANYTHING, .note = "any 32-bit number, or an address"};

static const HelpTopic directives[] = {
    /* ---- Data ---- */
    {.name = "B", .summary = "Stores each value in a byte.", DATA("B value,...", BYTE),
     .details = "It is not a branch; that is BR.",
     .example = {"B 1,-1,'A'\n", .bytes = "01 FF 41"}, .see_also = "H W ASCII"},
    {.name = "H", .summary = "Stores each value in a halfword: two bytes, the low one first.",
     DATA("H value,...", HALFWORD), .example = {"H #1234\n", .bytes = "34 12"},
     .see_also = "B W EXTH"},
    {.name = "T", .summary = "Stores each value in three bytes, the low one first.",
     DATA("T value,...", THREE_BYTES), .example = {"T #123456\n", .bytes = "56 34 12"},
     .see_also = "B W"},
    {.name = "W", .summary = "Stores each value in a word: four bytes, the low one first.",
     DATA("W value,...", WORD),
     .details = "Put ALIGN 4 above its label. Among the code it is in ROM, "
                "so a variable needs a COMMON block instead.",
     .example = {"ALIGN 4\nLIMIT: W #12345678\n", .bytes = "78 56 34 12"},
     .see_also = "ALIGN COMMON LOAD"},
    {.name = "ASCII", .summary = "Stores the characters of a string, and adds nothing.",
     WRITTEN("ASCII \"text\",..."),
     .details = "Further operands are strings or bytes. The monitor's routines need a 0 at the "
                "end. There are no escapes, so write 10 or LF for a new line. Put ALIGN 2 before "
                "an instruction that follows.",
     .example = {"ASCII \"hi\",10,0\n", .bytes = "68 69 0A 00"}, .see_also = "B PUTS ALIGN"},

    /* ---- Symbols ---- */
    {.name = "=", .summary = "Gives a name a value, which a later = may change.",
     WRITTEN("name = expression"),
     .details = "It stores nothing. Operators have no precedence, so 2+3*4 is 20.",
     .example = {"SIZE = 4\nSIZE = SIZE+1\nB SIZE\n", .bytes = "05"}, .see_also = "=: ."},
    {.name = "=:", .summary = "Gives a name a value that cannot be changed.",
     WRITTEN("name =: expression"), .example = {"SIZE =: 4\nB SIZE\n", .bytes = "04"},
     .see_also = "="},
    {.name = ".", .summary = "The location counter: the address at which the next byte will go.",
     WRITTEN(". = expression"),
     .details = "Use it in an expression, or set it to assemble somewhere else. Adding to it "
                "leaves room.",
     .example = {"FIRST: B 1\n. = .+7\nB .-FIRST\n", .bytes = "01 08"}, .see_also = "ALIGN"},

    /* ---- Linking ---- */
    {.name = "INT", .summary = "Exports names, so that other modules can use them.",
     WRITTEN("INT name,..."), .details = "Every program must export MAIN, where it starts.",
     .example = {"INT MAIN\nMAIN: LIS R3,1\n", .result = "R3 = 1"}, .see_also = "EXT"},
    {.name = "EXT", .summary = "Imports names that other modules export.", WRITTEN("EXT name,..."),
     .details = "It must come above their first use. Get such an address with LIL.",
     .example = {"EXT DOUBLE\nLIS R3,5\n" CALLING(DOUBLE),
                 .other_module = "INT DOUBLE\nDOUBLE: SL R3,1\nJUMPS R1\n", .result = "R3 = 10"},
     .see_also = "INT LIL"},
    {.name = "COMMON", .summary = "Names a block of RAM, for global variables.",
     WRITTEN("COMMON name,size"),
     .details = "The size is in bytes, and is rounded up to whole words. The block starts as "
                "zeros. Modules that give the same name share it. Get its address with LIL.",
     .example = {"COMMON TOTAL,4\nLIL R4,TOTAL\nLIS R3,7\nSTORES R3,R4\n",
                 .result = "M[TOTAL] = 7"},
     .see_also = "LIL STORE common-size"},
    {.name = "S", .summary = "Gives the start address, at most once in a program.",
     WRITTEN("S address"),
     .details = "If no module exports MAIN, the monitor calls this address in its place. The front "
                "panel makes it a breakpoint.",
     .example = {"S MAIN\nMAIN: LIS R3,1\n", .result = "R3 = 1"}, .see_also = "INT"},

    /* ---- Files ---- */
    {.name = "USE", .summary = "Reads another file at this point, as #include does in C.",
     WRITTEN("USE \"file\""),
     .details = "It looks beside the file being read, then in the -U folders, and then among the "
                "standard headers, which are built in.",
     .example = {"USE \"ascii.h\"\nB LF\n", .bytes = "0A"}, .see_also = "hawk.h stdio.h"},
    {.name = "END", .summary = "Stops reading this file or macro body. It is optional.",
     WRITTEN("END"), .details = "It stores nothing, so it does not stop a running program.",
     .example = {"B 1\nEND\nB 2\n", .bytes = "01"}, .see_also = "EXIT"},
    {.name = "ERROR", .summary = "Reports an error that shows this line.", WRITTEN("ERROR text"),
     .example = {"SIZE = 300\nIF SIZE > 255\nERROR too large\nENDIF\n", .error = "ERROR too large"},
     .see_also = "IF"},

    /* ---- Conditionals and macros ---- */
    {.name = "IF", .summary = "Assembles the lines below it only if a condition is true.",
     WRITTEN("IF condition"),
     .details = "True is -1 and nothing else, which is what a comparison gives. The choice is made "
                "by the assembler; a running program chooses with CMP and a branch.",
     .example = {CHOOSING, .bytes = "02"}, .see_also = "ELSEIF ELSE ENDIF DEF"},
    {.name = "ELSEIF", .summary = "Tries another condition, if none above it was true.",
     WRITTEN("ELSEIF condition"), .example = {CHOOSING, .bytes = "02"}, .see_also = "IF"},
    {.name = "ELSE", .summary = "Begins the lines for when no condition above it was true.",
     WRITTEN("ELSE"), .example = {"IF 1 > 2\nB 1\nELSE\nB 2\nENDIF\n", .bytes = "02"},
     .see_also = "IF"},
    {.name = "ENDIF", .summary = "Ends the lines that an IF controls.", WRITTEN("ENDIF"),
     .example = {"IF 1 > 2\nB 1\nENDIF\nB 2\n", .bytes = "02"}, .see_also = "IF"},
    {.name = "MACRO",
     .summary = "Defines a new operation, which stands for the lines up to ENDMAC.",
     WRITTEN("MACRO name formal,..."),
     .details = "Each formal is replaced in those lines by an operand of the call. A formal x "
                "takes the operand's text, =x takes its value, and (x) takes a text in "
                "parentheses.",
     .example = {DEFINING, .bytes = "09"}, .see_also = "ENDMAC .KIND"},
    {.name = "ENDMAC", .summary = "Ends the definition of a macro.", WRITTEN("ENDMAC"),
     .example = {DEFINING, .bytes = "09"}, .see_also = "MACRO"},

    /* ---- Listings ---- */
    {.name = "TITLE", .summary = "Sets the title at the top of each page of the listing.",
     WRITTEN("TITLE text"), .example = {.lines = "TITLE \"mp1.a -- my first program\"\n"},
     .see_also = "SUBTITLE"},
    {.name = "SUBTITLE",
     .summary = "Starts a page of the listing, with a subtitle and a line in the table of "
                "contents.",
     WRITTEN("SUBTITLE text"), .example = {.lines = "SUBTITLE \"Sorting\"\n"}, .see_also = "TITLE PAGE"},
    {.name = "LIST", .summary = "Changes how much the listing shows.", WRITTEN("LIST change"),
     .details = "It adds to the list level, and lines are shown while that is above 0. The level "
                "starts at 1, and is 1 lower inside each macro or used file.",
     .example = {.lines = "LIST +1 ; show the lines of macros\n"}},
    {.name = "PAGE", .summary = "Starts a new page of the listing after this line.",
     WRITTEN("PAGE"), .example = {.lines = "PAGE\n"}, .see_also = "SUBTITLE"},

    /* ---- Extensions ---- */
    {.name = ".WEAK",
     .summary = "Makes a declaration that gives way to the program's own of the same name.",
     WRITTEN(".WEAK line"), .details = "The standard headers declare their names in this way.",
     .example = {".WEAK SIZE = 4\nSIZE =: 8\nB SIZE\n", .bytes = "08"}},
    {.name = ".KIND",
     .summary = "Begins a kind of operand: a list of rules that a macro can apply.",
     .forms = {{.syntax = ".KIND name"}, {.syntax = ".KIND name,parent"}},
     .details = "A formal written =formal:kind is tested by those rules, after any parent's.",
     .example = {CHECKING, .error = REFUSAL}, .see_also = ".REJECT .WARN .SAY MACRO"},
    {.name = ".REJECT", .summary = "Adds a rule that gives an error to the kind above it.",
     WRITTEN(".REJECT condition"), .details = "In the condition, ? is the operand's value.",
     .example = {CHECKING, .error = REFUSAL}, .see_also = ".KIND .SAY"},
    {.name = ".WARN", .summary = "Adds a rule that gives a warning to the kind above it.",
     WRITTEN(".WARN condition,\"name\""), .details = "The option -Wno-name turns it off.",
     .example = {".KIND even\n.WARN ?&1=1,\"odd\"\n.SAY \"{?} is odd\"\nMACRO PAIRS =n:even\n"
                 "ENDMAC\nPAIRS 3\n", .error = "3 is odd"},
     .see_also = ".KIND .SAY"},
    {.name = ".SAY", .summary = "Gives the message of the rule above it.",
     WRITTEN(".SAY \"text\""),
     .details = "The text may hold {expression}, {OPERAND}, {MACRO}, and {...} for the operands "
                "before this one. Several are joined.",
     .example = {CHECKING, .error = REFUSAL}, .see_also = ".KIND .REJECT"},
    {.name = ".REGISTERS", .summary = "Marks symbols as the names of registers.",
     WRITTEN(".REGISTERS name,..."),
     .details = "In a rule, ?REGISTER is then true of an operand that is just such a name.",
     .example = {"ACC = 1\n.REGISTERS ACC\n.KIND number\n.REJECT ?REGISTER\n"
                 ".SAY \"{OPERAND} is a register\"\nMACRO PUSHI =n:number\nENDMAC\nPUSHI ACC\n",
                 .error = "ACC is a register"},
     .see_also = ".KIND"},
    {.name = ".LABELLED",
     .summary = "Tests the location counter by a kind, wherever a directive follows a label.",
     WRITTEN(".LABELLED directive,kind"),
     .example = {".KIND even\n.REJECT ABS(?)&1=1\n.SAY \"this is at an odd address\"\n"
                 ".LABELLED H,even\nB 1\nSIZE: H 2\n", .error = "this is at an odd address"},
     .see_also = ".KIND"},
};

static const HelpTopic functions[] = {
    {.name = "DEF", .summary = "Is true if a name has been defined above this line.",
     WRITTEN("DEF(name)"),
     .example = {"IF \\DEF(SIZE) ; if it is not defined\nSIZE = 8\nENDIF\nB SIZE\n", .bytes = "08"},
     .see_also = "IF FWD"},
    {.name = "FWD", .summary = "Is true if a name has been used above, and is not yet defined.",
     WRITTEN("FWD(name)"),
     .example = {"B SIZE\nIF FWD(SIZE)\nSIZE = 8\nENDIF\n", .bytes = "08"}, .see_also = "DEF"},
    {.name = "ABS", .summary = "Gives an address's offset in its module, as a plain number.",
     WRITTEN("ABS(expression)"), .details = "It is not the magnitude: ABS(-1) is -1.",
     .example = {"B 7\nHERE: B ABS(HERE),ABS(-1)\n", .bytes = "07 01 FF"}, .see_also = "REL TYP"},
    {.name = "REL", .summary = "Gives the address that is so many bytes into this module.",
     WRITTEN("REL(expression)"), .example = {"B 7\nHERE: B HERE-REL(0)\n", .bytes = "07 01"},
     .see_also = "ABS TYP"},
    {.name = "TYP",
     .summary = "Gives 0 for a plain number, 1 for an address in this module, and more for an "
                "import.",
     WRITTEN("TYP(expression)"), .example = {"HERE: B TYP(5),TYP(HERE)\n", .bytes = "00 01"},
     .see_also = "ABS REL"},
    {.name = "LEN", .summary = "Counts the characters of a text, less the blanks round it.",
     WRITTEN("LEN(text)"), .example = {"B LEN(hello)\n", .bytes = "05"}, .see_also = "MACRO"},
};
// clang-format on

const HelpTable help_on_directives = {directives, COUNT_OF(directives)};
const HelpTable help_on_functions = {functions, COUNT_OF(functions)};
