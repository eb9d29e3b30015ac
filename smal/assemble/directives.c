/* The table of directives, and those that store data, declare symbols or shape the listing. */
#include "smal/assemble/listing.h"
#include "smal/assemble/output.h"
#include "smal/assemble/parsing.h"
#include "smal/assemble/statement.h"
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

/* ---- Data ---- */

/* The number may be meant as signed or as unsigned. */
static void check_fit(Assembler *as, int32_t number, unsigned size, Span span) {
    static const char *const units[] = {"", "a byte", "a halfword", "three bytes"};

    int32_t high = (1 << 8 * size) - 1;
    int32_t low = -(high / 2) - 1;
    if (number >= low && number <= high)
        return;

    SmalValue value = {(uint32_t)number, SMAL_ABSOLUTE};
    if (!as_blame_backslash(as, SMAL_OUT_OF_BOUNDS, span, value))
        as_error(as, SMAL_OUT_OF_BOUNDS, span, "%d does not fit in %s (%d to %d)", number,
                 units[size], low, high);
}

static void store_expression(Assembler *as, unsigned size) {
    const char *start = as->token.span.start;
    Operand operand;
    as_expression(as, &operand);
    if (size < 4 && !operand.is_faulty && !operand.is_incomplete)
        check_fit(as, (int32_t)operand.value.offset, size, span_since(as, start));

    if (size == 2 && operand.lead && as->frame->macro)
        as_record_operand(as, operand, NULL);
    as_store(as, operand.value, size);
}

/* ( "B" | "H" | "T" | "W" ) expr { "," expr } */
static void store_list(Assembler *as, unsigned size) {
    do
        store_expression(as, size);
    while (as_list_continues(as));
}

static void bytes(Assembler *as) {
    as_note_branch_like_byte(as);
    store_list(as, 1);
}

static void halfwords(Assembler *as) {
    store_list(as, 2);
}

static void triples(Assembler *as) {
    store_list(as, 3);
}

static void words(Assembler *as) {
    store_list(as, 4);
}

static void store_string(Assembler *as) {
    Span text = as_take_string(as);
    as_note_backslash(as, text, AS_TEXT);
    for (const char *at = text.start; at < text.end; at++)
        as_store(as, (SmalValue){(unsigned char)*at, SMAL_ABSOLUTE}, 1);
}

/* "ASCII" string { "," ( string | expr ) } */
static void ascii(Assembler *as) {
    if (as->token.kind != TOKEN_STRING) {
        as_expected(as, SMAL_STRING_EXPECTED, "a string in quotes first (B stores a byte)");
        return;
    }

    do {
        if (as->token.kind == TOKEN_STRING)
            store_string(as);
        else
            store_expression(as, 1);
    } while (as_list_continues(as));
}

/* ---- Linking ---- */

/* "EXT" name { "," name } */
static void imports(Assembler *as) {
    do {
        Span span = as->token.span;
        Name *name = as_expect_name(as, "the name of a symbol to import");
        if (name)
            as_import(as, name, span, SMAL_SYMBOL_IMPORT);
    } while (as_list_continues(as));
}

/* "INT" name { "," name } */
static void exports(Assembler *as) {
    do {
        Span span = as->token.span;
        Name *name = as_expect_name(as, "the name of a symbol to export");
        if (name)
            as_export(as, name, span);
    } while (as_list_continues(as));
}

/* "COMMON" name "," expr */
static void common(Assembler *as) {
    Span span = as->token.span;
    Name *name = as_expect_name(as, "the name of a common block");
    if (!name)
        return;

    bool is_declared = as_import(as, name, span, SMAL_SYMBOL_COMMON);
    if (!as_expect_comma(as))
        return;

    const char *start = as->token.span.start;
    Operand operand;
    as_expression(as, &operand);
    SmalValue size = operand.value;
    if (size.base != SMAL_ABSOLUTE && size.base != name->own_base) {
        as_error(as, SMAL_MISUSE_OF_RELOCATION, span_since(as, start),
                 "the size of a common block must be a constant, or a label at its end");
    } else if ((int32_t)size.offset < 0) {
        as_error(as, SMAL_OUT_OF_BOUNDS, span_since(as, start),
                 "the size of a common block cannot be negative, and this is %d",
                 (int32_t)size.offset);
    } else if (is_declared && as->pass == FINAL_PASS) {
        name->common_size = (size.offset + 3) & ~3U;
        as_write_common(as, name);
        if (operand.lead)
            as_record_operand(as, operand, name);
    }
}

/* "S" expr */
static void start_address(Assembler *as) {
    Operand operand;
    as_expression(as, &operand);
    SmalValue address = operand.value;
    if (as->start_at.file) {
        Complaint complaint = {SMAL_MULTIPLE_STARTS, as->frame->operation,
                               .note = "the first is here", .note_at = as->start_at};
        as_report(as, complaint, "a program can have only one start address");
        return;
    }

    as->start_at = as_user_line(as);
    as_note_import_use(as, address);
    if (as->pass == FINAL_PASS) {
        as->result->has_start = true;
        as->result->start = address;
    }
}

/* ---- Ends and errors ---- */

/* "END" */
static void end(Assembler *as) {
    as->frame_change = LEAVE_FRAME;
}

/* "ENDMAC", when no macro is being defined */
static void stray_endmac(Assembler *as) {
    as_error(as, SMAL_INVALID_DIRECTIVE, as->frame->operation, "this ENDMAC has no MACRO");
}

/* text = the rest of the line, comment and all, without its outer blanks */
static Span rest_of_line(Assembler *as) {
    Span text = {as->token.span.start, as->frame->line.end};
    while (text.end > text.start && text.end[-1] == ' ')
        text.end--;

    as->token.kind = TOKEN_END;
    return text;
}

/* "ERROR" text */
static void error(Assembler *as) {
    Span text = rest_of_line(as);
    as_error(as, SMAL_ERROR_DIRECTIVE, as->frame->operation, "ERROR%s%.*s",
             span_size(text) ? " " : "", (int)span_size(text), text.start);
}

/* ---- The listing ---- */

/* "TITLE" text */
static void title(Assembler *as) {
    Span text = rest_of_line(as);
    if (as->listing)
        as_list_title(as, text);
}

/* "SUBTITLE" text */
static void subtitle(Assembler *as) {
    Span text = rest_of_line(as);
    if (as->listing)
        as_list_subtitle(as, text);
}

/* "LIST" expr */
static void list(Assembler *as) {
    uint32_t change = as_absolute(as, "the operand of LIST");
    if (as->listing)
        as_list_adjust_level(as, (int32_t)change);
}

/* "PAGE" */
static void page(Assembler *as) {
    if (as->listing)
        as_list_page(as);
}

/* ---- The table ---- */

void as_install_directives(Assembler *as) {
    static const struct {
        const char *name;
        Directive *run;
    } directives[] = {
        {"B", bytes},
        {"H", halfwords},
        {"T", triples},
        {"W", words},
        {"ASCII", ascii},
        {"EXT", imports},
        {"INT", exports},
        {"COMMON", common},
        {"S", start_address},
        {"USE", as_use},
        {"END", end},
        {"IF", as_if},
        {"ELSEIF", as_else},
        {"ELSE", as_else},
        {"ENDIF", as_endif},
        {"MACRO", as_begin_macro},
        {"ENDMAC", stray_endmac},
        {"ERROR", error},
        {"TITLE", title},
        {"SUBTITLE", subtitle},
        {"LIST", list},
        {"PAGE", page},
    };

    for (size_t i = 0; i < sizeof directives / sizeof *directives; i++) {
        Span name = span_of(directives[i].name);
        as_intern(as, name, name_hash(name))->directive = directives[i].run;
    }
}
