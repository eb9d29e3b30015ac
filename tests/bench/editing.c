/* How long `hawk lsp` takes from a change of text to the diagnostics for it, as an editor sees it
 * over the pipes.  The program is battleships, with all its files open. */
#include "tests/bench/parts.h"

#include "base/paths.h"
#include "front/protocol/connection.h"
#include "tests/bench/measure.h"

#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { CHANGES = 21 };

typedef struct {
    Connection connection;
    pid_t server;
    int version;
} BenchEditor;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static BenchEditor start_server(void) {
    int requests[2] = {-1, -1}, answers[2] = {-1, -1};
    require(pipe(requests) == 0, "making a pipe");
    require(pipe(answers) == 0, "making a pipe");

    pid_t server = fork();
    require(server >= 0, "starting hawk lsp");
    if (server == 0) {
        dup2(requests[0], STDIN_FILENO);
        dup2(answers[1], STDOUT_FILENO);
        close(requests[1]);
        execlp("hawk", "hawk", "lsp", (char *)NULL);
        _exit(EXIT_FAILURE);
    }

    close(requests[0]);
    close(answers[1]);
    return (BenchEditor){{.input = answers[0], .output = requests[1]}, .server = server};
}

static void stop_server(BenchEditor *editor) {
    int status = -1;
    close(editor->connection.output);
    waitpid(editor->server, &status, 0);
    require(status == 0, "ending hawk lsp");
    close(editor->connection.input);
    connection_free(&editor->connection);
}

/* The server publishes before it answers a request.  Returns whether that had an error which holds
 * the words. */
static bool send_and_wait(BenchEditor *editor, const char *method, json_t *params,
                          const char *words) {
    MessageSink sink = connection_sink(&editor->connection);
    send_message(&sink, json_pack("{s:s, s:o}", "method", method, "params", params));
    send_message(&sink, json_pack("{s:i, s:s, s:{}}", "id", 1, "method", "initialize", "params"));

    bool has_words = false, is_answered = false;
    while (!is_answered) {
        require(connection_wait(&editor->connection, WAIT_WITHOUT_LIMIT), "hawk lsp");
        json_t *message = connection_take(&editor->connection).json;
        const json_t *list = json_object_get(json_object_get(message, "params"), "diagnostics");
        for (size_t i = 0; i < json_array_size(list); i++) {
            const json_t *each = json_array_get(list, i);
            if (json_integer_member(each, "severity", 0) == 1 &&
                strstr(json_text_member(each, "message", ""), words))
                has_words = true;
        }

        is_answered = json_object_get(message, "id") != NULL;
        json_decref(message);
    }
    return has_words;
}

static const char *path_of(const char *name) {
    return project_path(text_of("programs/battleships/%s", name));
}

static bool send_text(BenchEditor *editor, const char *name, const char *text, const char *words) {
    json_t *params =
        json_pack("{s:{s:s+, s:i}, s:[{s:s}]}", "textDocument", "uri", "file://", path_of(name),
                  "version", ++editor->version, "contentChanges", "text", text);
    return send_and_wait(editor, "textDocument/didChange", params, words);
}

static void open_all(BenchEditor *editor) {
    send_and_wait(editor, "$/nothing", json_object(), "");

    char *names = copy_text(shell("ls \"$ROOT/programs/battleships\"").out);
    for (char *name = strtok(names, "\n"); name; name = strtok(NULL, "\n")) {
        json_t *params = json_pack("{s:{s:s+, s:s}}", "textDocument", "uri", "file://",
                                   path_of(name), "text", read_text(path_of(name)));
        require(!send_and_wait(editor, "textDocument/didOpen", params, ""), "a correct program");
    }
    free(names);
}

static int compare_seconds(const void *one, const void *other) {
    double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

/* Puts the lines at the top of a file.  `words` are those of the error, or null for none. */
static void print_row(BenchEditor *editor, const char *what, const char *name, const char *lines,
                      const char *words) {
    const char *original = read_text(path_of(name));
    double seconds[CHANGES];

    for (int i = 0; i < CHANGES; i++) {
        const char *text = text_of("%s%s", lines, original);
        double start = seconds_now();
        bool has_error = send_text(editor, name, text, words ? words : "");
        seconds[i] = seconds_now() - start;

        require(has_error == (words != NULL), what);
        require(!send_text(editor, name, original, ""), "undoing a change");
    }

    qsort(seconds, CHANGES, sizeof *seconds, compare_seconds);
    printf("| %s | %.0f ms | %.0f ms |\n", what, 1e3 * seconds[CHANGES / 2],
           1e3 * seconds[CHANGES - 1]);
}

void bench_editing(void) {
    static const char RECURSION[] = " MACRO M\n W 0\n M\n ENDMAC\n M\n";
    static const char DOUBLING[] =
        " MACRO M =n\n IF n>0\n M n-1\n M n-1\n ENDIF\n W n\n ENDMAC\n M 60\n";

    BenchEditor editor = start_server();
    open_all(&editor);

    puts("| From a change in battleships to its diagnostics | Median | Worst |");
    puts("|---|---|---|");
    print_row(&editor, "A correct change to a module", "battle.a", "X = 1\n", NULL);
    print_row(&editor, "An error of the assembler's", "battle.a", " W MISSING\n", "not defined");
    print_row(&editor, "An error of the linker's", "battle.a", " EXT FAR\n W FAR\n", "no module");
    print_row(&editor, "A correct change to the header that most modules use", "macros.h",
              "X = 1\n", NULL);
    print_row(&editor, "A macro that calls itself", "battle.a", RECURSION, "without end");
    print_row(&editor, "A macro that calls itself twice", "battle.a", DOUBLING, "without end");
    print_row(&editor, "The same, in that header", "macros.h", DOUBLING, "without end");
    putchar('\n');
    stop_server(&editor);
}
