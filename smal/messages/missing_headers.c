/* Finds which standard header a program has forgotten to USE.  Each header that the advice lists is
 * assembled on its own, the first time that a name is unknown, and then asked for the name.
 *
 * If several have it, the first is chosen, unless the program needs a later one in any case.
 * A program for another machine is offered only the names of ASCII. */
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

static bool is_private_constant(const Name *name) {
    return is_private(name) && name->is_standard && name->has_value &&
           name->value.base == SMAL_ABSOLUTE;
}

/* What a header declares may depend on the private symbols of the headers before it. */
static void copy_private_constants(const Assembler *as, Assembler *other) {
    if (setjmp(other->escape))
        return;

    Buffer *text = &other->scratch;
    for (const Name *name = as->names.first; name; name = name->key.next)
        if (is_private_constant(name))
            buffer_print(&other->arena, text, "%s=%u\n", name->key.text, name->value.offset);
    if (!text->size)
        return;

    other->prelude = as_add_file(other, "<prelude>", text->data, text->size);
    other->prelude->is_standard = true;
}

static bool defines(const HeaderSurvey *header, const Name *name, NameRole role) {
    const Name *found = as_find(header->assembler, span_of(name->key.text), name->key.hash);
    return found && can_serve_as(found, role);
}

static const HeaderSurvey *first_to_define(const Assembler *as, const Name *name, NameRole role) {
    const HeaderSurvey *header = as->surveys;
    while (header && !defines(header, name, role))
        header = header->next;
    return header;
}

static bool is_needed(const Assembler *as, const HeaderSurvey *header) {
    for (const Name *name = as->names.first; name; name = name->key.next) {
        for (NameRole role = 0; role < ROLE_COUNT; role++) {
            bool is_lacking = name->unknown_uses[role] && !can_serve_as(name, role);
            if (is_lacking && first_to_define(as, name, role) == header)
                return true;
        }
    }
    return false;
}

static void survey_headers(Assembler *as) {
    HeaderSurvey **link = &as->surveys;
    const char *const *names = as_machine_advice(as).suggested_headers;

    for (; names && *names; names++) {
        HeaderSurvey *header = arena_allocate(&as->arena, sizeof *header);
        header->name = *names;
        header->options.files = as->options->files;
        header->assembler = as_create(&header->options, &header->result);
        if (!header->assembler)
            as_out_of_memory(as);

        *link = header;
        link = &header->next;
        copy_private_constants(as, header->assembler);
        as_survey(header->assembler, header->name);
        header->is_needed = is_needed(as, header);
    }
}

/* Whether the program has its own meaning for one of the header's registers or instructions. */
static bool is_rival(const Assembler *as, const HeaderSurvey *header) {
    for (const Name *name = header->assembler->names.first; name; name = name->key.next) {
        const Name *own = as_find(as, name_key_span(&name->key), name->key.hash);
        if (!own)
            continue;

        if (name->is_register && own->has_value && own->symbol_kind != SMAL_SYMBOL_LABEL)
            return true;
        if (name->macro && own->macro)
            return true;
    }
    return false;
}

static bool suits_program(const Assembler *as, const HeaderSurvey *header) {
    const char *ascii_header = as_machine_advice(as).ascii_header;
    if (ascii_header && strcmp(header->name, ascii_header) == 0)
        return true;
    if (as_is_for_other_machine(as))
        return false;
    return as->machine.uses_machine_header || as->machine.uses_library ||
           !is_rival(as, as->surveys);
}

HeaderSurvey *as_header_defining(Assembler *as, const Name *name, NameRole role) {
    if (!as->surveys)
        survey_headers(as);

    HeaderSurvey *best = NULL;
    for (HeaderSurvey *header = as->surveys; header; header = header->next) {
        if (!defines(header, name, role) || !suits_program(as, header))
            continue;
        if (!best || header->is_needed)
            best = header;
    }
    return best;
}

void as_free_surveys(Assembler *as) {
    for (HeaderSurvey *header = as->surveys; header; header = header->next)
        as_destroy(header->assembler);
}
