/* How the page asks the core.  A request is a function that the WebAssembly exports.  It reads its
 * arguments from one JavaScript object, and builds another as its answer.
 *
 *     REQUEST(wordAt) {                                 await core.ask("wordAt", {address: 16})
 *         uint32_t address = (uint32_t)argument_number("address");
 *         answer_number("value", ...);                  gives {value: 7}
 *     }
 *
 * worker/bridge.ts is the other half.  A request must soon return, since the worker does nothing
 * else meanwhile; so a long job is advanced by one request after another. */
#ifndef WEB_CORE_BRIDGE_H
#define WEB_CORE_BRIDGE_H

#include "hawk.h"

/* The linters read these files as if for this machine. */
#ifdef __wasm__
#define FROM_WORKER(name) __attribute__((import_module("worker"), import_name(#name)))
#define TO_WORKER(name) __attribute__((export_name(#name)))
#else
#define FROM_WORKER(name)
#define TO_WORKER(name)
#endif

#define REQUEST(name)                                                                              \
    void request_##name(void) TO_WORKER(name);                                                     \
    void request_##name(void)

/* ---- Arguments.  A name may be a path into the object, such as "places.2.line". ---- */

/* False for one that is absent or null. */
bool argument_is_given(const char *name) FROM_WORKER(argument_is_given);

/* True is 1.  What is not a number is 0. */
double argument_number(const char *name) FROM_WORKER(argument_number);

/* The length of a list. */
size_t argument_count(const char *name) FROM_WORKER(argument_count);

/* A string as UTF-8, or a Uint8Array, with a zero after it; or else null.  The caller frees it. */
char *argument_bytes(const char *name, size_t *size) FROM_WORKER(argument_bytes);

/* The same, but never null. */
char *argument_text(const char *name);

/* The caller frees the list. */
TextList argument_texts(const char *name);

/* ---- The answer.  Inside a list, the key is null. ---- */

void answer_number(const char *key, double value) FROM_WORKER(answer_number);
void answer_bool(const char *key, bool value) FROM_WORKER(answer_bool);

/* As a Uint8Array. */
void answer_bytes(const char *key, const void *bytes, size_t size) FROM_WORKER(answer_bytes);

/* As a string, in which what is not UTF-8 becomes U+FFFD.  A null text gives null. */
void answer_prefix(const char *key, const char *text, size_t size) FROM_WORKER(answer_prefix);
void answer_text(const char *key, const char *text);

/* What is answered next goes inside, until answer_close. */
void answer_open_object(const char *key) FROM_WORKER(answer_open_object);
void answer_open_list(const char *key) FROM_WORKER(answer_open_list);
void answer_close(void) FROM_WORKER(answer_close);

/* ---- The world ---- */

/* The files that the page last gave this worker.  The project's own folder is ".". */
Host project_host(void);

double clock_milliseconds(void) FROM_WORKER(clock_milliseconds);

#endif
