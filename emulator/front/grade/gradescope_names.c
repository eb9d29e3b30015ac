/* Gradescope's export names its folders by number, and says whose each is in a file of this form:
 *
 *     submission_1234:
 *       :submitters:
 *       - :name: Jane Doe
 *         :sid: '00567'
 *       :results:
 *         ...
 *
 * Only those lines are read, and only at just those depths, as the results hold students' text. */
#include "front/grade/roster.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Roster *roster;
    Entrant *entrant; /* whose entry this is, or null */
    bool is_in_submitters;
    size_t submitter_count; /* of this entry, so far */
} MetadataReader;

/* scalar = "'" text "'" | '"' text '"' | text */
static char *read_scalar(const char *text) {
    text += strspn(text, " ");
    char quote = '\0';
    if (*text == '\'' || *text == '"')
        quote = *text++;

    char *value = allocate(strlen(text) + 1, 1);
    for (char *to = value; *text; text++) {
        bool is_doubled = quote == '\'' && text[0] == '\'' && text[1] == '\'';
        bool is_escaped = quote == '"' && text[0] == '\\' && (text[1] == '"' || text[1] == '\\');
        if (is_doubled || is_escaped)
            text++;
        else if (*text == quote)
            break;
        *to++ = *text;
    }
    return value;
}

/* If the line has that key and a value, the value replaces the field. */
static void read_field(const char *line, const char *key, char **field) {
    if (strncmp(line, key, strlen(key)) != 0)
        return;

    char *value = read_scalar(line + strlen(key));
    if (*value == '\0') {
        free(value);
        return;
    }
    free(*field);
    *field = value;
}

static void start_entry(MetadataReader *reader, const char *line) {
    size_t length = strcspn(line, ":");
    *reader = (MetadataReader){.roster = reader->roster};

    for (size_t i = 0; i < reader->roster->count; i++) {
        Entrant *entrant = &reader->roster->entrants[i];
        if (strncmp(entrant->key, line, length) == 0 && entrant->key[length] == '\0')
            reader->entrant = entrant;
    }
}

/* The first takes the place of the person that the folder's name gave. */
static void start_submitter(MetadataReader *reader) {
    Entrant *entrant = reader->entrant;
    reader->submitter_count++;
    if (reader->submitter_count > entrant->person_count)
        APPEND(entrant->people, entrant->person_count,
               (Person){copy_text(entrant->key), copy_text("")});
}

static void read_metadata_line(MetadataReader *reader, const char *line) {
    if (*line != ' ' && *line != '\0') {
        start_entry(reader, line);
        return;
    }
    if (strncmp(line, "  :", 3) == 0)
        reader->is_in_submitters = strcmp(line, "  :submitters:") == 0;
    if (!reader->entrant || !reader->is_in_submitters)
        return;

    bool starts_item = strncmp(line, "  - ", 4) == 0;
    if (starts_item)
        start_submitter(reader);
    if (reader->submitter_count == 0 || (!starts_item && strncmp(line, "    ", 4) != 0))
        return;

    Person *person = &reader->entrant->people[reader->submitter_count - 1];
    read_field(line + 4, ":name:", &person->name);
    read_field(line + 4, ":sid:", &person->id);
}

void name_gradescope_people(Roster *roster, const char *metadata) {
    MetadataReader reader = {.roster = roster};
    while (*metadata) {
        size_t length = strcspn(metadata, "\n");
        char *line = copy_prefix(metadata, length);
        read_metadata_line(&reader, line);
        free(line);
        metadata += length + (metadata[length] == '\n');
    }
}
