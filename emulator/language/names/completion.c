/* The syntax of the line says what may stand at the cursor, and the index says what there is.
 *
 *     AGAIN:  LOAD    R3,R2,COUNT     ; fetch it
 *     nothing                         nothing
 *             operations
 *                     symbols; but other modules' exports after EXT, and files after USE
 *
 * Each choice is given a rank, and they are sorted by that and then by name. */
#include "base/paths.h"
#include "language/names/signatures.h"
#include "program/source_names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    RANK_EXPECTED, /* a register, where the instruction needs one */
    RANK_FORMAL,
    RANK_FIELD, /* of the routine that the cursor is in */
    RANK_MEMBER,
    RANK_OWN,
    RANK_REGISTER,
    RANK_STANDARD,
    RANK_UNDECLARED, /* it needs another USE */
    RANK_ELSEWHERE   /* a member of another routine */
} ChoiceRank;

typedef struct {
    NameChoice choice;
    ChoiceRank rank;
} RankedChoice;

/* Finding each name's comment is what takes the time, so a huge module's later names have none. */
enum { MAX_COMMENTED_CHOICES = 2000 };

typedef struct {
    FileView *view;
    uint32_t line_number;
    const SmalLine *line;
    size_t offset;
    SmalExtent word; /* that a choice replaces */
    const WorkspaceModule *module;

    RankedChoice *choices;
    size_t count;
    TextSet names;
} Completer;

/* ---- Choices ---- */

static bool is_offered(const Completer *completer, const char *name) {
    return text_set_has(&completer->names, name) || strncmp(name, "__", 2) == 0;
}

/* Takes the texts, either of which may be null.  The name must be new. */
static NameChoice *offer(Completer *completer, const char *name, NameKind kind, ChoiceRank rank,
                         char *detail, char *about) {
    NameChoice choice = {kind, .name = copy_text(name)};
    choice.detail = detail ? detail : copy_text("");
    choice.about = about ? about : copy_text("");
    text_set_add(&completer->names, name, strlen(name));
    APPEND(completer->choices, completer->count, (RankedChoice){choice, rank});
    return &completer->choices[completer->count - 1].choice;
}

static char *about_definition(const Completer *completer, Occurrence definition) {
    HelpTopic topic;
    if (completer->count > MAX_COMMENTED_CHOICES)
        return NULL;
    if (help_on_definition(completer->view, definition, &topic))
        return copy_text(topic.summary);
    return comment_on_occurrence(completer->view, origin_of(completer->view, definition));
}

/* So R9 comes before R10. */
static int compare_choices(const void *one, const void *other) {
    const RankedChoice *first = one, *second = other;
    if (first->rank != second->rank)
        return first->rank < second->rank ? -1 : 1;

    const char *a = first->choice.name, *b = second->choice.name;
    size_t stem = strcspn(a, "0123456789"), other_stem = strcspn(b, "0123456789");
    int order = strncmp(a, b, stem < other_stem ? stem : other_stem);
    if (order != 0)
        return order;
    if (stem != other_stem)
        return stem < other_stem ? -1 : 1;
    if (strlen(a) != strlen(b))
        return strlen(a) < strlen(b) ? -1 : 1;
    return strcmp(a, b);
}

/* ---- Operations ---- */

static void add_operand_names(const Completer *completer, const Signature *form,
                              NameChoice *choice) {
    const SmalLine *line = completer->line;
    if (line->statement.end > completer->word.end || form->operand_count == 0)
        return;

    for (size_t i = 0; i < form->operand_count; i++) {
        SmalExtent extent = form->operands[i].extent;
        char *name = copy_prefix(form->text + extent.start, extent_size(extent));
        text_list_add(&choice->operands, name);
        free(name);
    }

    size_t length = strlen(choice->name);
    choice->padding = length < SMAL_TAB_WIDTH ? (unsigned)(SMAL_TAB_WIDTH - length) : 1;
}

/* Takes the forms. */
static void offer_operation(Completer *completer, const char *name, NameKind kind, Signatures forms,
                            const char *about) {
    Capture detail;
    FILE *stream = capture_start(&detail);
    for (size_t i = 0; i < forms.count; i++)
        fprintf(stream, "%s%s", i > 0 ? " or " : "", forms.items[i].text);

    ChoiceRank rank = kind == NAME_DIRECTIVE ? RANK_STANDARD : RANK_OWN;
    NameChoice *choice =
        offer(completer, name, kind, rank, capture_finish(&detail), copy_text(about));
    if (forms.count == 1 && kind != NAME_DIRECTIVE)
        add_operand_names(completer, &forms.items[0], choice);
    signatures_free(&forms);
}

static void offer_macro(Completer *completer, Occurrence definition) {
    const char *name = entity_of(definition)->name;
    HelpTopic topic;
    if (help_on_definition(completer->view, definition, &topic)) {
        offer_operation(completer, name, NAME_INSTRUCTION, signatures_of_topic(&topic),
                        topic.summary);
        return;
    }

    Signatures forms = signatures_of_macro(completer->view, definition);
    offer_operation(completer, name, NAME_MACRO, forms, forms.items[0].about);
}

static void offer_operations(Completer *completer) {
    const SmalIndex *index = index_of_module(completer->module);
    for (uint32_t i = 0; i < index->entity_count; i++) {
        const SmalEntity *entity = &index->entities[i];
        if (entity->kind == SMAL_ENTITY_MACRO && entity->definition != SMAL_NONE &&
            !is_offered(completer, entity->name))
            offer_macro(completer, occurrence_in(completer->module, entity->definition));
    }

    /* The extensions are for those who write headers, and start with a dot. */
    bool has_dot = completer->word.start < completer->line->size &&
                   completer->line->text[completer->word.start] == '.';
    for (size_t i = 0; i < help_topic_count(); i++) {
        HelpTopic topic = help_topic(i);
        if (topic.kind != HELP_DIRECTIVE || is_offered(completer, topic.name))
            continue;

        bool is_extension = topic.name[0] == '.' && topic.name[1];
        if (isalpha((unsigned char)topic.name[0]) || (is_extension && has_dot))
            offer_operation(completer, topic.name, NAME_DIRECTIVE, signatures_of_topic(&topic),
                            topic.summary);
    }
}

/* ---- Symbols ---- */

static void offer_formals(Completer *completer) {
    const ParsedLines *lines = &completer->view->lines;
    for (uint32_t number = enclosing_macro_line(lines, completer->line_number); number;
         number = enclosing_macro_line(lines, number)) {
        const SmalLine *heading = line_numbered(lines, number);
        WrittenFormal formal = {0};
        while (next_formal(heading, &formal)) {
            char *name = copy_extent(heading, formal.name);
            if (!is_offered(completer, name))
                offer(completer, name, NAME_FORMAL, RANK_FORMAL,
                      copy_text(meaning_of_formal(heading, formal)), NULL);
            free(name);
        }
    }
}

/* Whether every form of the instruction that has the cursor's operand wants a register there. */
static bool expects_register(const Completer *completer) {
    const SmalLine *line = completer->line;
    SmalLineToken operation = {.kind = SMAL_TOKEN_OPERATION, .extent = line->operation};
    Meaning meaning;
    HelpTopic topic;
    if (!meaning_of_token(completer->view, completer->line_number, operation, &meaning) ||
        !help_on_meaning(completer->view, &meaning, &topic))
        return false;

    size_t number = operand_number_at(line, completer->offset);
    bool is_expected = false;
    for (size_t i = 0; i < help_form_count(&topic) && number < MAX_HELP_OPERANDS; i++) {
        const HelpOperand *operand = topic.forms[i].operands[number];
        if (operand && operand->kind != HELP_REGISTER)
            return false;
        is_expected |= operand != NULL;
    }
    return is_expected;
}

static ChoiceRank rank_of_symbol(FileView *view, const OutlineItem *routine,
                                 Occurrence definition) {
    NamePlace place = place_of_occurrence(definition);
    if (is_hawk_file(place.path) && strcmp(place.path, view->path) != 0)
        return RANK_STANDARD;
    if (strcmp(place.path, view->path) != 0)
        return RANK_OWN;

    const OutlineItem *item = outline_item_at(view, place.range.start);
    if (!item || item->parent == NO_OUTLINE_PARENT)
        return RANK_OWN;
    if (&view_outline(view)->items[item->parent] != routine)
        return RANK_ELSEWHERE;
    return item->kind == NAME_FIELD ? RANK_FIELD : RANK_MEMBER;
}

static char *detail_of_symbol(const Completer *completer, Occurrence definition, NameKind kind) {
    const SmalMention *mention = definition.mention;
    bool is_number = kind == NAME_FIELD || kind == NAME_CONSTANT;
    if (is_number && mention->has_value && mention->value.base == SMAL_ABSOLUTE)
        return format_text("= %d", (int32_t)mention->value.offset);

    const char *path = path_of_occurrence(origin_of(completer->view, definition));
    if (is_system_path(path))
        path = path_of_occurrence(definition);
    if (kind == NAME_REGISTER || strcmp(path, completer->view->path) == 0)
        return NULL;
    return format_text("from %s", base_name(path));
}

static void offer_symbol(Completer *completer, Occurrence definition, ChoiceRank rank) {
    NameKind kind = kind_of_definition(completer->view, definition);
    offer(completer, entity_of(definition)->name, kind, rank,
          detail_of_symbol(completer, definition, kind), about_definition(completer, definition));
}

static void offer_symbols(Completer *completer) {
    FileView *view = completer->view;
    const SmalIndex *index = index_of_module(completer->module);
    const OutlineItem *routine = routine_around(view, completer->line_number);
    uint32_t here =
        index_line_from(index, smal_index_file(index, view->path), completer->line_number);
    bool wants_register = expects_register(completer);

    for (uint32_t i = 0; i < index->entity_count; i++) {
        const SmalEntity *entity = &index->entities[i];
        if (entity->kind != SMAL_ENTITY_SYMBOL || entity->definition == SMAL_NONE ||
            is_offered(completer, entity->name))
            continue;

        Occurrence definition = definition_before(completer->module, i, here);
        if (entity->is_register)
            offer_symbol(completer, definition, wants_register ? RANK_EXPECTED : RANK_REGISTER);
        else
            offer_symbol(completer, definition, rank_of_symbol(view, routine, definition));
    }
}

static void offer_functions(Completer *completer) {
    for (size_t i = 0; i < help_topic_count(); i++) {
        HelpTopic topic = help_topic(i);
        if (topic.kind == HELP_FUNCTION && !is_offered(completer, topic.name))
            offer(completer, topic.name, NAME_FUNCTION, RANK_ELSEWHERE,
                  copy_text(help_form_text(&topic, &topic.forms[0]).text),
                  copy_text(topic.summary));
    }
}

/* monitor.h gives some of these names other meanings, so the two are not mixed. */
static void offer_monitor_routines(Completer *completer, bool needs_header) {
    const SmalIndex *index = index_of_module(completer->module);
    if (!is_for_hawk(completer->module) ||
        (needs_header && smal_index_file(index, SYSTEM_FOLDER "monitor.h") != SMAL_NONE))
        return;

    for (size_t i = ROUTINE_UNKNOWN + 1; i < MONITOR_ROUTINE_COUNT; i++) {
        const MonitorRoutine *routine = &monitor_routines[i];
        if (is_offered(completer, routine->name) || strcmp(routine->header, "monitor.h") == 0)
            continue;

        NameChoice *choice =
            offer(completer, routine->name, NAME_ROUTINE, RANK_UNDECLARED,
                  format_text("from %s", routine->header), copy_text(routine->summary));
        if (needs_header)
            choice->needed_line = format_text("        USE     \"%s\"\n", routine->header);
    }
}

/* ---- INT and EXT ---- */

static void offer_unexported(Completer *completer) {
    const SmalIndex *index = index_of_module(completer->module);
    for (uint32_t i = 0; i < index->entity_count; i++) {
        const SmalEntity *entity = &index->entities[i];
        Occurrence definition = occurrence_in(completer->module, entity->definition);
        if (entity->kind != SMAL_ENTITY_SYMBOL || !definition.mention ||
            is_offered(completer, entity->name) || is_hawk_file(path_of_occurrence(definition)))
            continue;

        SmalSymbolKind kind = definition.mention->symbol_kind;
        bool is_typed = extent_spells(completer->line, completer->word, entity->name);
        if ((kind != SMAL_SYMBOL_LABEL && kind != SMAL_SYMBOL_CONSTANT) ||
            (entity->is_exported && !is_typed))
            continue;

        bool is_routine = kind_of_definition(completer->view, definition) == NAME_ROUTINE;
        offer_symbol(completer, definition, is_routine ? RANK_OWN : RANK_ELSEWHERE);
    }
}

static void offer_exports_of(Completer *completer, const WorkspaceModule *module) {
    const TextList *names = &module->exports.texts;
    for (size_t i = 0; i < names->count && module != completer->module; i++) {
        Occurrence definition = last_definition(module, SMAL_ENTITY_SYMBOL, names->items[i]);
        if (definition.mention && !is_offered(completer, names->items[i]) &&
            strcmp(names->items[i], "MAIN") != 0)
            offer_symbol(completer, definition, RANK_OWN);
    }
}

/* A module joins a program only when that imports from it, so all in the folder are asked. */
static void offer_exports(Completer *completer) {
    Workspace *workspace = completer->view->inquiry->workspace;
    char *folder = folder_of(completer->module->path);
    TextList names = {0};
    host_list_folder(workspace_host(workspace), folder, &names);

    for (size_t i = 0; i < names.count; i++) {
        char *path = join_path(folder, names.items[i]);
        WorkspaceModules modules = {0};
        if (names.items[i][0] != '.' && has_suffix(path, ".a"))
            modules = workspace_modules_of(workspace, path);
        if (modules.count > 0)
            offer_exports_of(completer, modules.items[0]);
        free(path);
    }

    text_list_free(&names);
    free(folder);
    offer_monitor_routines(completer, false);
}

/* ---- Files ---- */

static void offer_file(Completer *completer, const char *name, bool needs_quotes, ChoiceRank rank,
                       const char *about) {
    char *text = needs_quotes ? format_text("\"%s\"", name) : copy_text(name);
    if (!is_offered(completer, text))
        offer(completer, text, NAME_FILE, rank, NULL, copy_text(about));
    free(text);
}

static void offer_files_in(Completer *completer, const char *start, const char *typed_folder,
                           bool needs_quotes) {
    const Host *host = workspace_host(completer->view->inquiry->workspace);
    char *folder = join_path(start, typed_folder);
    TextList names = {0};
    host_list_folder(host, folder, &names);

    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        char *path = join_path(folder, name), *as_folder = format_text("%s/", name);
        bool is_hidden = name[0] == '.' || strpbrk(name, "\"\n\r");
        if (!is_hidden && is_header_name(name) && strcmp(path, completer->view->path) != 0)
            offer_file(completer, name, needs_quotes, RANK_OWN, "");
        else if (!is_hidden && !needs_quotes && host_is_folder(host, path))
            offer_file(completer, as_folder, false, RANK_ELSEWHERE, "");
        free(as_folder);
        free(path);
    }
    text_list_free(&names);
    free(folder);
}

static void offer_standard_headers(Completer *completer, bool needs_quotes) {
    bool is_other = completer->module->assembly.is_for_other_machine;
    for (size_t i = 0; i < help_topic_count(); i++) {
        HelpTopic topic = help_topic(i);
        if (topic.kind == HELP_HEADER && (!is_other || strcmp(topic.name, "ascii.h") == 0))
            offer_file(completer, topic.name, needs_quotes, RANK_STANDARD, topic.summary);
    }
}

/* Within quotes, a choice replaces the last name of the path. */
static void offer_files(Completer *completer) {
    const SmalLine *line = completer->line;
    SmalExtent string = line->operands;
    bool is_quoted = extent_size(string) > 0 && strchr("\"'", line->text[string.start]);
    char *typed_folder;

    if (is_quoted) {
        bool is_closed =
            extent_size(string) > 1 && line->text[string.end - 1] == line->text[string.start];
        size_t end = is_closed ? string.end - 1 : line->size, start = completer->offset;
        if (start <= string.start || start > end)
            return;
        while (start > string.start + 1 && line->text[start - 1] != '/')
            start--;
        completer->word = (SmalExtent){start, is_closed ? end : completer->offset};
        typed_folder = copy_extent(line, (SmalExtent){string.start + 1, start});
    } else {
        typed_folder = copy_text("");
    }

    char *home = folder_of(completer->view->path);
    offer_files_in(completer, home, typed_folder, !is_quoted);
    const TextList *use_folders = workspace_use_folders(completer->view->inquiry->workspace);
    for (size_t i = 0; i < use_folders->count; i++)
        offer_files_in(completer, use_folders->items[i], typed_folder, !is_quoted);
    if (*typed_folder == '\0')
        offer_standard_headers(completer, !is_quoted);

    free(home);
    free(typed_folder);
}

/* ---- The place ---- */

static SmalExtent word_at(const SmalLine *line, size_t offset) {
    SmalExtent word = {offset, offset};
    while (word.start > 0 && is_name_character(line->text[word.start - 1]))
        word.start--;
    while (word.end < line->size && is_name_character(line->text[word.end]))
        word.end++;
    return word;
}

static bool is_in_string_or_number(const SmalLine *line, size_t offset) {
    SmalLineToken token = {0};
    while (smal_line_next_token(line, &token) && token.extent.start < offset) {
        bool is_open = token.kind == SMAL_TOKEN_STRING && token.is_flawed;
        if (token.kind == SMAL_TOKEN_STRING && (offset < token.extent.end || is_open))
            return true;
        if (token.kind == SMAL_TOKEN_NUMBER && offset <= token.extent.end)
            return true;
    }
    return false;
}

/* A name may follow only an operator, a comma or the operation. */
static bool follows_whole_term(const SmalLine *line, size_t offset) {
    SmalLineToken token = {.extent.end = line->operation.end}, latest = {0};
    while (smal_line_next_token(line, &token) && token.extent.end <= offset)
        latest = token;
    return latest.extent.end > 0 &&
           (latest.kind != SMAL_TOKEN_PUNCTUATION || extent_spells(line, latest.extent, ")"));
}

static void offer_operands(Completer *completer) {
    const SmalLine *line = completer->line;
    if (operation_is_one_of(line, "USE")) {
        offer_files(completer);
        return;
    }

    bool names_new_block =
        operation_is_one_of(line, "COMMON") && operand_number_at(line, completer->offset) == 0;
    if (line->form == SMAL_LINE_TEXT || names_new_block ||
        operation_is_one_of(line, "MACRO ENDMAC END ELSE ENDIF PAGE .KIND .SAY .LABELLED") ||
        is_in_string_or_number(line, completer->offset) ||
        follows_whole_term(line, completer->word.start))
        return;

    offer_formals(completer);
    if (operation_is_one_of(line, "INT")) {
        offer_unexported(completer);
    } else if (operation_is_one_of(line, "EXT")) {
        offer_exports(completer);
    } else {
        offer_symbols(completer);
        offer_functions(completer);
        offer_monitor_routines(completer, true);
    }
}

static void offer_choices(Completer *completer) {
    const SmalLine *line = completer->line;
    size_t offset = completer->offset;
    if (is_in_comment(line, offset) || offset < line->labels.end || offset < line->weak.end)
        return;

    bool is_lone_dot = line->form == SMAL_LINE_UNKNOWN &&
                       extent_spells(line, line->statement, ".") && offset == line->statement.end;
    bool has_operation = line->form == SMAL_LINE_OPERATION || line->form == SMAL_LINE_TEXT;
    bool is_on_operation = offset >= line->operation.start && offset <= line->operation.end;

    if (line->form == SMAL_LINE_NO_STATEMENT) {
        offer_operations(completer);
    } else if (is_lone_dot) {
        completer->word = line->statement;
        offer_operations(completer);
    } else if (has_operation && is_on_operation) {
        completer->word = line->operation;
        offer_formals(completer);
        offer_operations(completer);
    } else if (line->form != SMAL_LINE_UNKNOWN && offset >= line->operation.end) {
        offer_operands(completer);
    }
}

/* Below the last USE that is sure to be read before the cursor's line, or else at the top. */
static uint32_t line_for_use(const ParsedLines *lines, uint32_t cursor_line) {
    uint32_t found = 1;
    for (uint32_t number = 1; number < cursor_line; number++) {
        const SmalLine *line = line_numbered(lines, number);
        if (operation_is_one_of(line, "USE") && line->macro_depth == 0 &&
            !lines->is_conditional[number - 1])
            found = number + 1;
    }
    return found;
}

NameChoices names_complete(Workspace *workspace, const char *path, TextPosition position) {
    Inquiry inquiry = {.workspace = workspace};
    FileView *view = inquiry_view(&inquiry, path);
    const SmalLine *line = line_numbered(&view->lines, position.line);
    WorkspaceModules readers = view_readers(view);
    size_t offset = (size_t)position.column - 1;
    if (!line || offset > line->size || readers.count == 0) {
        inquiry_free(&inquiry);
        return (NameChoices){0};
    }

    Completer completer = {view,   position.line,         line,
                           offset, word_at(line, offset), .module = readers.items[0]};
    offer_choices(&completer);
    if (completer.count > 0)
        qsort(completer.choices, completer.count, sizeof(RankedChoice), compare_choices);

    NameChoices choices = {range_of_extent(position.line, completer.word),
                           .use_line = line_for_use(&view->lines, position.line)};
    for (size_t i = 0; i < completer.count; i++)
        APPEND(choices.items, choices.count, completer.choices[i].choice);

    free(completer.choices);
    text_set_free(&completer.names);
    inquiry_free(&inquiry);
    return choices;
}

void name_choices_free(NameChoices *choices) {
    for (size_t i = 0; i < choices->count; i++) {
        NameChoice *choice = &choices->items[i];
        free(choice->name);
        free(choice->detail);
        free(choice->about);
        free(choice->needed_line);
        text_list_free(&choice->operands);
    }
    free(choices->items);
    *choices = (NameChoices){0};
}
