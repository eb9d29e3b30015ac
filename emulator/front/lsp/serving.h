/* `hawk lsp`: the language server on standard input and output, with the disk as its host. */
#ifndef FRONT_LSP_SERVING_H
#define FRONT_LSP_SERVING_H

#include <stdbool.h>
#include <stddef.h>

/* Returns false if the client asked for an exit with no shutdown, which the protocol counts as a
 * failure.  A client that just closes the pipe has done no wrong. */
bool serve_language(const char *const *use_folders, size_t use_folder_count);

#endif
