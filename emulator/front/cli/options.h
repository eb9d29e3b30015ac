/* The command line of `hawk`. */
#ifndef FRONT_CLI_OPTIONS_H
#define FRONT_CLI_OPTIONS_H

#include "front/cli/stream_files.h"
#include "front/grade/reports.h"

typedef enum {
    SUBCOMMAND_PANEL,
    SUBCOMMAND_RUN,
    SUBCOMMAND_DEBUG,
    SUBCOMMAND_TEST,
    SUBCOMMAND_DIS,
    SUBCOMMAND_STYLE,
    SUBCOMMAND_FMT,
    SUBCOMMAND_LSP,
    SUBCOMMAND_DAP,
    SUBCOMMAND_HELP,
    SUBCOMMAND_COUNT
} Subcommand;

enum {
    STATUS_OK,
    STATUS_ERROR,
    STATUS_TRAP,
    STATUS_STEP_LIMIT,
    STATUS_FINDING,
    STATUS_PROGRAM_FAILED,
    STATUS_SIGNAL_BASE = 128 /* as a shell reports a death by signal */
};

typedef struct {
    Subcommand subcommand;
    Setup setup;
    bool has_display; /* its size was given */
    bool uses_input;  /* something takes standard input */
    const char **use_folders;
    const char **inputs; /* the files that options name for reading */
    size_t input_count;
    StreamFiles streams;
    char *keys;
    const char *script;
    uint64_t speed; /* instructions a second, or 0 for no limit */
    bool updates_screens, is_class, debugs_case;
    const char *feedback_folder, *case_name, *student;
    bool decodes_data;
    bool lists_names;
    unsigned rules_left_out;
    char *rule_problem; /* what was wrong with a list of them */
    bool checks_layout, writes_layout;
    bool names_stdio; /* which is all that there is */
    const ReportFormat *format;
    unsigned jobs; /* 0 for one on each processor */
    bool traces, prints_json, prints_profile;
    const char *callgrind_path, *coverage_path;
    Coverage coverage;
    uint32_t redraw_cycles; /* 0 unless -Z was given */
    bool headless, shows_registers;
} Options;

/* Returns false if the command is done already, with `status` as its exit status. */
bool options_parse(Options *options, int argc, char **argv, int *status);
void options_free(Options *options);

/* "run", and so on.  The panel has no such word. */
const char *subcommand_word(Subcommand subcommand);

/* What --help prints.  The panel's is for all the subcommands. */
void print_usage(FILE *stream, Subcommand subcommand);

#endif
