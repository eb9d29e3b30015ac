/* A topic as a page of text.  It is a list of rows, each a caption and a text that wraps under
 * itself, and is narrow enough for a box on the panel at 80 columns. */
#include "language/help/tables.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_WIDTH = 76, TEXT_COLUMN = 12 };

/* ---- Rows ---- */

/* The lead begins the first line, and the others are indented as far. */
static void print_wrapped(FILE *stream, const char *lead, const char *text) {
    int indent = fprintf(stream, "%s", lead);
    int width = indent;

    while (*text) {
        int length = (int)strcspn(text, " ");
        if (width > indent && width + 1 + length > PAGE_WIDTH)
            width = fprintf(stream, "\n%*s", indent, "") - 1;
        else if (width > indent)
            width += fprintf(stream, " ");

        width += fprintf(stream, "%.*s", length, text);
        text += length;
        text += strspn(text, " ");
    }
    fputc('\n', stream);
}

static Phrase margin(const char *caption) {
    return phrase_of("  %-*s", TEXT_COLUMN - 2, caption);
}

static void print_row(FILE *stream, const char *caption, const char *text) {
    if (text)
        print_wrapped(stream, margin(caption).text, text);
}

/* One of several rows under a caption, which only the first shows. */
static void print_item(FILE *stream, const char **caption, const char *name, const char *text) {
    print_wrapped(stream, phrase_of("%s%s  ", margin(*caption).text, name).text, text);
    *caption = "";
}

static void print_lines(FILE *stream, const char *caption, const char *lines) {
    while (*lines) {
        int length = (int)strcspn(lines, "\n");
        fprintf(stream, "%s%.*s\n", margin(caption).text, length, lines);
        caption = "";
        lines += length;
        lines += strspn(lines, "\n");
    }
}

/* ---- Instructions and directives ---- */

static Phrase operand_text(const HelpOperand *operand) {
    Phrase text = help_range_text(operand);
    if (operand->note && operand->kind != HELP_ANYTHING)
        text = phrase_of("%s; %s", text.text, operand->note);

    if (operand->wraps_until > 0)
        return phrase_of("%s (%d to %d are taken too, but become negative)", text.text,
                         operand->high + 1, operand->wraps_until);
    if (operand->wraps_until < 0)
        return phrase_of("%s (%d to %d are taken too, but become positive)", text.text,
                         operand->wraps_until, operand->low - 1);
    return text;
}

static bool has_operand(const HelpForm *form, const HelpOperand *operand) {
    for (size_t i = 0; form->operands[i]; i++) {
        if (form->operands[i] == operand)
            return true;
    }
    return false;
}

static int longest_operand_name(const HelpForm *form) {
    size_t longest = strlen("const");
    for (size_t i = 0; form->operands[i]; i++) {
        if (strlen(form->operands[i]->name) > longest)
            longest = strlen(form->operands[i]->name);
    }
    return (int)longest;
}

/* An operand that the form above has too is not described again. */
static void print_form(FILE *stream, const HelpTopic *topic, size_t index) {
    const HelpForm *form = &topic->forms[index];
    print_row(stream, index == 0 ? "Form" : "Or", help_form_text(topic, form).text);
    if (index == 0 && form->effect && strstr(form->effect, "M["))
        print_row(stream, "Effect",
                  phrase_of("%s  (M[a] is the word at address a)", form->effect).text);
    else
        print_row(stream, "Effect", form->effect);

    const char *caption = "Operands";
    for (size_t i = 0; form->operands[i]; i++) {
        const HelpOperand *operand = form->operands[i];
        Phrase name = phrase_of("%-*s", longest_operand_name(form), operand->name);
        if (index == 0 || !has_operand(form - 1, operand))
            print_item(stream, &caption, name.text, operand_text(operand).text);
    }

    print_row(stream, "Bytes", form->encoding);
    if (form->expansion)
        print_lines(stream, "Same as", form->expansion);
}

static void print_changes(FILE *stream, const HelpTopic *topic) {
    print_row(stream, "Changes", topic->changes ? topic->changes : "no register");
    if (!topic->flags) {
        print_row(stream, "Flags", "N, Z, V and C are unchanged");
        return;
    }

    const char *caption = "Flags";
    for (size_t i = 0; i < COUNT_OF(topic->flags->fates); i++) {
        const char *fate = topic->flags->fates[i];
        print_item(stream, &caption, phrase_of("%c", HELP_FLAG_NAMES[i]).text,
                   fate ? fate : "unchanged");
    }
}

/* ---- Routines ---- */

static void print_values(FILE *stream, const char *caption, const MonitorValue *values) {
    static const char *const kinds[] = {
        [MONITOR_SIGNED] = "a signed number",
        [MONITOR_UNSIGNED] = "an unsigned number",
        [MONITOR_COUNT] = "a number from 0 up",
        [MONITOR_WIDTH] = "a number of columns",
        [MONITOR_FLOAT] = "an IEEE single",
        [MONITOR_CHARACTER] = "a character's code",
        [MONITOR_STRING] = "the address of bytes that end with a zero",
        [MONITOR_BUFFER] = "the address of room in RAM for a string",
        [MONITOR_BLOCK] = "an address in the heap",
    };

    if (!values->name)
        print_row(stream, caption, "nothing");
    for (const MonitorValue *value = values; value->name; value++)
        print_item(stream, &caption, phrase_of("R%u", value->number).text,
                   phrase_of("%s: %s", value->name, kinds[value->kind]).text);
}

static Phrase register_list(unsigned set) {
    Phrase list = {""};
    for (unsigned number = 1; number < 16; number++) {
        if (set >> number & 1)
            list = phrase_of("%s%sR%u", list.text, list.text[0] ? ", " : "", number);
    }
    return list;
}

static Phrase spoiled_text(const MonitorRoutine *routine) {
    enum { RETURN_ADDRESS = 1 << 1 };

    Phrase text = register_list(routine->undefined | RETURN_ADDRESS);
    if (routine->undefined & MONITOR_FLAGS)
        text = phrase_of("%s and the flags", text.text);
    if (routine->undefined_control)
        text = phrase_of("%s; also %s, for a control character", text.text,
                         register_list(routine->undefined_control).text);
    return text;
}

static Phrase stack_text(const MonitorRoutine *routine) {
    static const char *const rules[] = {[STACK_ALWAYS] = "",
                                        [STACK_PER_DIGIT] = " for each digit",
                                        [STACK_FOR_CONTROL] = " for a control character"};
    if (routine->stack_bytes == 0)
        return phrase_of("not used");

    Phrase text =
        phrase_of("%u bytes from R2 up%s", routine->stack_bytes, rules[routine->stack_rule]);
    if (routine->prints)
        return phrase_of("%s, and %d more if the display scrolls", text.text, MONITOR_SCROLL_BYTES);
    return text;
}

static void print_contract(FILE *stream, const MonitorRoutine *routine) {
    /* One routine has only a label, and is called by another's name. */
    bool has_own_name = routine != &monitor_routines[ROUTINE_TIMES_R4_R5];
    const char *name = has_own_name ? routine->name : monitor_routines[ROUTINE_TIMES].name;
    print_row(stream, "Form", phrase_of("LIL R1,%s and then JSRS R1,R1", name).text);

    print_values(stream, "Given", routine->given);
    if (routine->never_returns) {
        print_row(stream, "Returns", "never");
        return;
    }

    print_values(stream, "Returns", routine->returns);
    print_row(stream, "Spoils", spoiled_text(routine).text);
    print_row(stream, "Stack", stack_text(routine).text);
}

/* ---- Checks, warnings and rules ---- */

static void print_switches(FILE *stream, const HelpTopic *topic) {
    const char *name = topic->name;
    Phrase text;
    if (topic->kind == HELP_WARNING)
        text = phrase_of("-Wno-%s turns it off", name);
    else if (topic->kind == HELP_STYLE_RULE)
        text = phrase_of("hawk style --no-rule %s leaves it out", name);
    else if (check_named(name, strlen(name)) & USUAL_CHECKS)
        text = phrase_of("--check turns it on, and --no-check %s leaves it out", name);
    else
        text = phrase_of("--check=%s turns it on; --check alone does not", name);
    print_row(stream, "Option", text.text);
}

/* ---- Examples ---- */

static void print_code(FILE *stream, const char *caption, const char *lines) {
    if (!lines)
        return;

    char *text = help_example_text(lines);
    print_lines(stream, caption, text);
    free(text);
}

static void print_quoted(FILE *stream, const char *caption, const char *text) {
    if (!text)
        return;

    int length = (int)strcspn(text, "\n");
    fprintf(stream, "%s\"%.*s\"%s\n", margin(caption).text, length, text,
            text[length] ? " and Enter" : "");
}

static void print_example(FILE *stream, const HelpExample *example) {
    if (!example->lines)
        return;

    fputc('\n', stream);
    print_code(stream, example->mended ? "Wrong" : "Example", example->lines);
    print_code(stream, "Linked to", example->other_module);
    print_quoted(stream, "Typing", example->keys);
    print_quoted(stream, "Reading", example->input);

    print_row(stream, "Leaves", example->result);
    print_quoted(stream, "Prints", example->display);
    print_quoted(stream, "Writes", example->output);
    print_row(stream, "Stores", example->bytes);
    print_row(stream, "Reports", example->error);

    if (example->mended)
        fputc('\n', stream);
    print_code(stream, "Right", example->mended);
}

/* ---- Lists of names ---- */

/* Those of one kind, or with HELP_KIND_COUNT those of one header.  The caller frees the list. */
static char *names_among(HelpKind kind, const char *header) {
    Capture names;
    FILE *stream = capture_start(&names);

    for (size_t i = 0; i < help_topic_count(); i++) {
        HelpTopic topic = help_topic(i);
        bool is_in_header = header && topic.header && strcmp(topic.header, header) == 0;
        if (topic.kind == kind || is_in_header)
            fprintf(stream, "%s ", topic.name);
    }
    return capture_finish(&names);
}

static void print_header_contents(FILE *stream, const char *header) {
    print_row(stream, "Form", phrase_of("USE \"%s\"", header).text);

    char *names = names_among(HELP_KIND_COUNT, header);
    if (*names)
        print_row(stream, "Defines", names);
    free(names);
}

void print_help_index(FILE *stream) {
    for (HelpKind kind = 0; kind < HELP_KIND_COUNT; kind++) {
        if (kind == HELP_SYMBOL)
            continue;

        char *names = names_among(kind, NULL);
        fprintf(stream, "The %ss:\n", help_kind_name(kind));
        print_wrapped(stream, "  ", names);
        free(names);
    }
}

/* ---- The page ---- */

static void print_aliases(FILE *stream, const HelpTopic *topic) {
    for (const char *const *alias = topic->aliases; *alias; alias++) {
        Phrase text = phrase_of("%s", *alias);
        if (topic->alias_note)
            text = phrase_of("%s, %s", *alias, topic->alias_note);
        print_row(stream, "Or named", text.text);
    }
}

static void print_facts(FILE *stream, const HelpTopic *topic) {
    for (size_t i = 0; i < help_form_count(topic); i++)
        print_form(stream, topic, i);

    if (topic->kind == HELP_INSTRUCTION)
        print_changes(stream, topic);
    else if (topic->kind == HELP_ROUTINE)
        print_contract(stream, topic->routine);
    else if (topic->kind == HELP_HEADER)
        print_header_contents(stream, topic->name);
    else if (topic->kind == HELP_CHECK || topic->kind == HELP_WARNING ||
             topic->kind == HELP_STYLE_RULE)
        print_switches(stream, topic);
    else if (topic->kind == HELP_SYMBOL)
        print_row(stream, "Value", topic->value ? topic->value : "an address, set by the linker");

    print_aliases(stream, topic);
    if (topic->on_sparrowhawk)
        print_row(stream, "Note", phrase_of("On the Sparrowhawk %s", topic->on_sparrowhawk).text);
}

void print_help_topic(FILE *stream, const HelpTopic *topic) {
    fprintf(stream, "%s (%s", topic->name, help_kind_name(topic->kind));
    if (topic->header)
        fprintf(stream, ", from %s", topic->header);
    fputs(")\n", stream);

    print_wrapped(stream, "  ", topic->summary);
    if (topic->details)
        print_wrapped(stream, "  ", topic->details);
    fputc('\n', stream);

    print_facts(stream, topic);
    print_example(stream, &topic->example);
    print_row(stream, "See also", topic->see_also);
}

void print_help_topics(FILE *stream, const char *name) {
    const char *gap = "";
    HelpTopic topic;
    for (size_t at = 0; help_find(name, &at, &topic); gap = "\n") {
        fputs(gap, stream);
        print_help_topic(stream, &topic);
    }
}
