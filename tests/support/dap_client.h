/* A client of the debug adapter, in process.  In the JSON given here, ' stands for ", and ` for \".
 *
 *     static void stops_at_main(void **state) {
 *         dap_launch("'program': 'sums.a', 'stopOnEntry': true");
 *         dap_ask("configurationDone", "");
 *         assert_stop("entry", "sums.a:21");
 *         assert_string_equal(dap_text(dap_ask("evaluate", "'expression': '1'"), "result"), ...);
 *     }
 *     ... DAP_TEST(stops_at_main) ...
 *
 * A test runs in a copy of tests/unit/dap.  All results last until its end. */
#ifndef SUPPORT_DAP_CLIENT_H
#define SUPPORT_DAP_CLIENT_H

#include "tests/support/testing.h"

#include "front/dap/adapter.h"

#define DAP_TEST(test) cmocka_unit_test_setup_teardown(test, dap_enter, dap_leave)
int dap_enter(void **state);
int dap_leave(void **state); /* fails unless every request has had exactly one answer */

/* The arguments are the members of an object.  The first only sends, and gives the request's seq.
 */
json_int_t dap_send(const char *command, const char *format, ...) PRINTF_LIKE(2);
const json_t *dap_response(json_int_t seq); /* lets the adapter work until it comes */

/* These wait for the answer, and give its body or its message. */
const json_t *dap_ask_with(const char *command, const char *arguments);
const char *dap_refusal_of(const char *command, const char *arguments);
#define dap_ask(command, ...) dap_ask_with(command, text_of(" " __VA_ARGS__))
#define dap_refusal(command, ...) dap_refusal_of(command, text_of(" " __VA_ARGS__))

void dap_launch(const char *arguments);     /* initialize and launch */
void dap_stop_at_main(const char *program); /* those, and on to the first stop */
const json_t *dap_break(const char *file, const char *breakpoints); /* gives their list */

/* Lets the adapter have that many turns, or fewer if only a message could give it more to do.
 * Returns whether that is so. */
bool dap_work(unsigned turns);

/* The body of the next event of that name, after the last that was taken; it is waited for. */
const json_t *dap_event(const char *name);

/* What has come since this was last asked: answers as their commands, and events as <name>, but for
 * those of output. */
const char *dap_order(void);

const char *dap_output(const char *category);   /* all of it so far */
const json_t *dap_last_event(const char *name); /* NULL if there has been none */

/* A path is names and indexes with dots between.  A string is given as it is, anything else as
 * JSON, and nothing as "". */
const json_t *dap_member(const json_t *json, const char *path);
const char *dap_text(const json_t *json, const char *path);

const char *dap_stack(void);                   /* "FACT fact.a:10, MAIN sums.a:29, ..." */
const char *dap_value(const char *expression); /* as a watch in the innermost frame */
const json_t *dap_command(const char *line);

/* Waits for the next stop, and checks its reason and the top frame's FILE:LINE. */
#define assert_stop(reason, place) assert_string_equal(dap_next_stop(), reason " " place)
const char *dap_next_stop(void);

#define assert_member(json, path, text) assert_string_equal(dap_text(json, path), text)

#endif
