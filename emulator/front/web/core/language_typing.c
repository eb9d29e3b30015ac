/* What the page needs to put a line in its columns as it is typed.  A key cannot wait for a worker,
 * so the page asks beforehand.  The answers come from trying the lexer and the formatter. */
#include "front/web/core/language.h"

#include <stdlib.h>
#include <string.h>

static const char label_end[] = ":";

/* The characters that can follow `start` in the name of a label. */
static void answer_label_characters(const char *key, const char *start) {
    char characters[128];
    size_t count = 0;
    for (int character = '!'; character <= '~'; character++) {
        Phrase text = phrase_of("%s%c%s", start, character, label_end);
        size_t size = strlen(text.text);
        SmalLine line = smal_line_parse(text.text, size);
        SmalLineToken token = {0};
        if (!smal_line_next_token(&line, &token) || token.kind != SMAL_TOKEN_LABEL)
            continue;

        if (token.extent.end == size - strlen(label_end))
            characters[count++] = (char)character;
    }
    answer_prefix(key, characters, count);
}

static size_t operation_column(void) {
    static const char line[] = " W 0\n";
    Host host = project_host();
    FormatRequest request = {.path = "line.a", .bytes = line, .size = strlen(line)};
    FormattedText formatted = format_source(&host, &request);

    size_t column = 0;
    while (column < formatted.size && formatted.bytes[column] == ' ')
        column++;
    free(formatted.bytes);
    return column;
}

/* {paths} -> {paths, labelStarts, labelCharacters, labelEnd, operationColumn}.  The paths that come
 * back are those of SMAL. */
REQUEST(typingRules) {
    TextList paths = argument_texts("paths");
    answer_open_list("paths");
    for (size_t i = 0; i < paths.count; i++) {
        if (is_smal_file(paths.items[i]))
            answer_text(NULL, paths.items[i]);
    }
    answer_close();
    text_list_free(&paths);

    answer_label_characters("labelStarts", "");
    answer_label_characters("labelCharacters", "A");
    answer_text("labelEnd", label_end);
    answer_number("operationColumn", (double)operation_column());
}
