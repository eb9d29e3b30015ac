/* The two passes, and the assembler's life from creation to results. */
#include "smal/assemble/listing.h"
#include "smal/assemble/output.h"
#include "smal/assemble/statement.h"
#include "smal/index/indexing.h"
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_MEMORY = 512 * MIB };

static size_t memory_limit(const SmalOptions *options) {
    return options->allowance ? options->allowance->memory : MAX_MEMORY;
}

static void on_arena_failure(void *context) {
    Assembler *as = context;
    if (!as->arena.is_at_limit)
        as_out_of_memory(as);

    char message[MESSAGE_SIZE];
    snprintf(message, sizeof message,
             "symbols and macros need more memory than the limit of %zu MiB; "
             "does a macro define them without end?",
             memory_limit(as->options) / MIB);
    if (as->options->allowance)
        as->options->allowance->work = 0;
    as_give_up(as, SMAL_LIMIT, message);
}

Assembler *as_create(const SmalOptions *options, SmalResult *result) {
    Assembler *as = calloc(1, sizeof *as);
    if (!as)
        return NULL;

    as->options = options;
    as->result = result;
    as->arena =
        (Arena){.on_failure = on_arena_failure, .context = as, .limit = memory_limit(options)};
    as->object.has_own_limit = true;
    as->names = (NameTable){.arena = &as->arena, .record_size = sizeof(Name)};
    return as;
}

void as_destroy(Assembler *as) {
    as_free_surveys(as);
    as_free_frames(as);
    as_free_files(as);
    for (Name *name = as->names.first; name; name = name->key.next) {
        as_release_macro(name->macro);
        as_release_macro(name->standard_macro);
    }

    arena_free(&as->arena);
    free(as);
}

/* ---- A pass ---- */

static void raise_high_water(Assembler *as) {
    bool is_higher = (int32_t)as->location.offset > (int32_t)as->high_water;
    if (is_higher && as->location.base == SMAL_RELATIVE)
        as->high_water = as->location.offset;
}

static void read_through(Assembler *as, InputFile *file) {
    as_open_root(as, file);
    while (as->frame) {
        as_read_line(as);
        if (as->listing)
            as_list_begin_line(as);

        as_process_line(as);
        raise_high_water(as);

        if (as->listing)
            as_list_end_line(as);
        if (as->frame_change != STAY_IN_FRAME)
            as_change_frame(as);
    }
}

/* Names keep their values, which is how pass 2 knows what is defined further down. */
static void begin_pass(Assembler *as) {
    as->pass++;
    as->expanded_lines = as->expanded_bytes = 0;
    as->open_ifs = 0;
    as->latest_macro = NULL;
    as->latest_kind = NULL;
    as->latest_rule = NULL;
    as->steering_name = NULL;
    as->steered_at = (FileLine){0};

    as->location = (SmalValue){0, SMAL_RELATIVE};
    as->high_water = 0;
    as->follows_origin = as->follows_label = false;
    as->start_at = (FileLine){0};

    as_index_begin_pass(as);
    if (as->pass == FINAL_PASS)
        as_begin_object(as);
    if (as->listing)
        as_list_begin_pass(as);
}

static void run_pass(Assembler *as) {
    begin_pass(as);
    if (as->prelude)
        read_through(as, as->prelude);
    read_through(as, as->main_file);

    if (as->listing)
        as_list_end_pass(as);
}

void as_survey(Assembler *as, const char *standard_header) {
    if (setjmp(as->escape))
        return;

    as->main_file = as_standard_file(as, span_of(standard_header));
    if (!as->main_file->text)
        return;
    as_install_directives(as);
    run_pass(as);
}

/* ---- The whole ---- */

static void assemble(Assembler *as, const char *path, const char *text, size_t size) {
    if (setjmp(as->escape)) {
        as_index_give_up(as);
        return;
    }

    const char *prelude = as->options->prelude;
    as->main_file = as_add_file(as, path, text, size);
    if (prelude) {
        as->prelude = as_add_file(as, "<prelude>", prelude, strlen(prelude));
        as->prelude->is_standard = true;
    }
    as_install_directives(as);
    if (as->options->want_listing)
        as_start_listing(as, path);

    run_pass(as);
    run_pass(as);
    as_check_leftovers(as);
    if (as->result->error_count)
        return;

    as_end_object(as);
    if (as->options->want_table)
        as_finish_table(as);
}

/* These are worth having even after the assembly was given up. */
static void write_reports(Assembler *as) {
    as->frame = NULL;
    if (setjmp(as->escape))
        return;

    if (as->listing)
        as_finish_listing(as);
    if (as->options->want_dump)
        as_write_dump(as);
    as_finish_index(as);
}

static void report_no_memory(const char *path, const SmalOptions *options, SmalResult *result) {
    SmalDiagnostic diagnostic = {.severity = SMAL_ERROR,
                                 .problem = SMAL_OUT_OF_MEMORY,
                                 .message = "out of memory",
                                 .place.file = path};
    result->error_count++;
    if (options->report)
        options->report(options->report_context, &diagnostic);
}

bool smal_assemble(const char *path, const char *text, size_t size, const SmalOptions *options,
                   SmalResult *result) {
    *result = (SmalResult){0};
    Assembler *as = as_create(options, result);
    if (!as) {
        report_no_memory(path, options, result);
        return false;
    }

    InputFile unread = {.path = path}; /* for a message about the file before it is taken in */
    as->main_file = &unread;
    assemble(as, path, text, size);
    write_reports(as);
    result->uses_machine_header = as->machine.uses_machine_header;
    result->is_for_other_machine = as_is_for_other_machine(as);
    as_destroy(as);

    if (result->error_count) {
        free(result->object.text);
        result->object = (SmalText){0};
        smal_table_free(&result->table);
    }
    return result->error_count == 0;
}

void smal_result_free(SmalResult *result) {
    free(result->object.text);
    free(result->listing.text);
    free(result->dump.text);
    smal_table_free(&result->table);
    smal_index_free(&result->index);
    *result = (SmalResult){0};
}
