/* The command line of `hawk`. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "machine/machine.h"
#include "program/program.h"

typedef enum { COMMAND_PANEL, COMMAND_RUN, COMMAND_DIS, COMMAND_COUNT } Command;

enum { STATUS_OK, STATUS_ERROR, STATUS_TRAP, STATUS_STEP_LIMIT };

typedef struct {
    Command command;
    ProgramOptions program;
    MachineConfig machine; /* its display is 0 by 0 unless one was asked for */
    const char **use_folders;

    char *keys; /* from --type and --keys, in order */
    size_t key_count;
    bool keys_from_input;

    uint64_t max_steps;
    uint32_t redraw_cycles; /* 0 unless -Z was given */
    bool headless, shows_registers;
} Options;

/* Returns false if the command is done already, with `status` as its exit status. */
bool options_parse(Options *options, int argc, char **argv, int *status);
void options_free(Options *options);

#endif
