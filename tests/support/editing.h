/* A workspace over memory, for the tests of what an editor asks about names.
 *
 *     static void finds_it(void **state) {
 *         Editing *editing = *state;
 *         edit_file(editing, "main.a", "AGAIN: W AGAIN\n");
 *         NamePlaces places = names_definition(AT(editing, "W |AGAIN"));
 *     }
 *     ... EDITING_TEST(finds_it) ...
 *
 * Files are in the folder /p.  A cursor is given as some text of the current file, with a bar. */
#ifndef SUPPORT_EDITING_H
#define SUPPORT_EDITING_H

#include "tests/support/memory_host.h"
#include "tests/support/testing.h"

typedef struct {
    MemoryHost *memory;
    Workspace *workspace;
    const char *path; /* of the current file */
} Editing;

#define EDITING_TEST(test) cmocka_unit_test_setup_teardown(test, editing_begin, editing_end)
int editing_begin(void **state);
int editing_end(void **state);

/* The first puts a file on the disk.  The second opens an unsaved text.  All three make the file
 * the current one. */
void save_file(Editing *editing, const char *name, const char *text);
void edit_file(Editing *editing, const char *name, const char *text);
void visit_file(Editing *editing, const char *name);

/* Saves the sources and headers of one of the project's folders, and returns their names. */
TextList save_project_folder(Editing *editing, const char *folder);

TextPosition cursor_at(const Editing *editing, const char *marked);
#define AT(editing, marked) (editing)->workspace, (editing)->path, cursor_at(editing, marked)

/* As in "main.a:3 lib.a:12".  It frees the places. */
const char *lines_of_places(NamePlaces places);

/* How many times the usual number of random trials to make, as in `make test-NAME EFFORT=50`. */
unsigned test_effort(void);

#endif
