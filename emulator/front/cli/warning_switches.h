/* The option -W, which all three commands have. */
#ifndef FRONT_CLI_WARNING_SWITCHES_H
#define FRONT_CLI_WARNING_SWITCHES_H

#include "program/warnings.h"

/* Takes what follows -W, which must outlast the switches.  Returns NULL, or what could have
 * followed.  A user's header may name warnings of its own, so an unknown name gets only a note. */
const char *take_warning_switch(WarningSwitches *switches, const char *command, const char *text);

#define WARNING_SWITCH_HINT "there are -Werror, -Woverlap and -Wno-NAME"

#endif
