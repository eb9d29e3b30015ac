/* Each name at the top of a download is matched against these forms, in turn:
 *
 *     Moodle        NAME_ID_assignsubmission_KIND_[FILE]     a folder, or one file
 *     Canvas        NAME_[LATE_]ID_FILEID_FILE[-N].SUFFIX    one file
 *                   NAME_[LATE_]ID_text.html                 typed in, and no file
 *     Gradescope    submission_ID                            a folder
 *     any other     NAME                                     a folder, an archive or a source
 *
 * Uploads with the same key are one entrant's.  A download is often wrapped in a folder or two,
 * which are gone through first. */
#include "front/grade/roster.h"

#include "front/grade/archive_reader.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

enum { MAX_WRAPPERS = 8 };

/* What one name says.  The parts point into it. */
typedef struct {
    size_t name_length;
    const char *id; /* digits, or null */
    const char *file;
    bool is_late, is_canvas, is_gradescope;
    uint64_t file_id; /* Canvas's, or 0 */
} UploadName;

/* ---- Names ---- */

/* Returns what follows some digits and an underscore, or NULL. */
static const char *after_number(const char *text) {
    size_t length = strspn(text, DIGITS);
    return length > 0 && text[length] == '_' ? text + length + 1 : NULL;
}

static bool parse_moodle_name(const char *text, UploadName *parts) {
    const char *mark = strstr(text, "_assignsubmission_");
    if (!mark)
        return false;

    const char *id = mark;
    while (id > text && strchr(DIGITS, id[-1]))
        id--;
    if (id == mark || id - text < 2 || id[-1] != '_')
        return false;

    const char *kind = mark + strlen("_assignsubmission_");
    const char *end = kind + strcspn(kind, "_");
    *parts =
        (UploadName){.name_length = (size_t)(id - 1 - text), .id = id, .file = end + (*end == '_')};
    return true;
}

static bool parse_canvas_name(const char *text, UploadName *parts) {
    for (const char *at = strchr(text + 1, '_'); at; at = strchr(at + 1, '_')) {
        bool is_late = strncasecmp(at, "_LATE_", strlen("_LATE_")) == 0;
        const char *id = at + strlen(is_late ? "_LATE_" : "_");
        const char *rest = after_number(id);
        if (!rest)
            continue;

        const char *file = after_number(rest);
        if (strcmp(rest, "text.html") == 0 || strcmp(rest, "link.html") == 0)
            file = rest;
        if (file && *file) {
            *parts = (UploadName){(size_t)(at - text), id, file, is_late, .is_canvas = true};
            parts->file_id = strtoull(rest, NULL, 10);
            return true;
        }
    }
    return false;
}

static bool parse_gradescope_name(const char *text, UploadName *parts) {
    size_t length = strlen("submission_");
    if (strncmp(text, "submission_", length) != 0)
        return false;

    const char *id = text + length;
    if (*id == '\0' || id[strspn(id, DIGITS)] != '\0')
        return false;

    *parts = (UploadName){.name_length = strlen(text), .id = id, .file = "", .is_gradescope = true};
    return true;
}

static bool parse_platform_name(const char *text, bool is_folder, UploadName *parts) {
    if (parse_moodle_name(text, parts))
        return true;
    if (is_folder)
        return parse_gradescope_name(text, parts);
    return parse_canvas_name(text, parts);
}

size_t length_without_suffixes(const char *name) {
    if (!is_archive_name(name) && !is_source_name(name))
        return strlen(name);

    char *stem = with_suffix(name, "");
    size_t length = length_without_suffixes(stem);
    free(stem);
    return length;
}

/* ---- Canvas's later uploads ---- */

bool is_wanted(const TextList *wanted_names, const char *name) {
    for (size_t i = 0; i < wanted_names->count; i++) {
        if (is_same_source_name(wanted_names->items[i], name))
            return true;
    }
    return false;
}

/* main-2.a is a later main.a, unless it is the very name that the spec asks for. */
static void take_off_number(Upload *upload, const TextList *wanted_names) {
    char *name = upload->own_name;
    const char *dash = strrchr(name, '-');
    if (!dash || dash == name || is_wanted(wanted_names, name))
        return;

    const char *end = dash + 1;
    if (!read_number(&end, 0, &upload->number) || (*end != '.' && *end != '\0')) {
        upload->number = 0;
        return;
    }
    upload->numbered_name = name;
    upload->own_name = format_text("%.*s%s", (int)(dash - name), name, end);
}

static bool is_later(const Upload *one, const Upload *other) {
    if (one->file_id != other->file_id)
        return one->file_id > other->file_id;
    return one->number > other->number;
}

/* The latest upload with this one's name, which may be itself. */
static Upload *find_latest_upload(Entrant *entrant, Upload *upload) {
    Upload *latest = upload;
    for (size_t i = 0; i < entrant->upload_count; i++) {
        Upload *other = &entrant->uploads[i];
        if (other->own_name && is_later(other, latest) &&
            is_same_source_name(other->own_name, upload->own_name))
            latest = other;
    }
    return latest;
}

static void drop_earlier_uploads(Entrant *entrant) {
    for (size_t i = 0; i < entrant->upload_count; i++) {
        Upload *upload = &entrant->uploads[i];
        Upload *latest = find_latest_upload(entrant, upload);
        if (latest == upload)
            continue;

        /* A later board.h.txt must still be found as board.h. */
        size_t length = strlen(upload->own_name);
        if (strlen(latest->own_name) > length)
            latest->own_name[length] = '\0';

        free(upload->own_name);
        upload->own_name = NULL;
        upload->successor = latest;
    }
}

/* ---- Entrants ---- */

/* Takes over the key.  The names come in order, so only the latest entrants can have it. */
static Entrant *find_or_add_entrant(Roster *roster, char *key, const char *text,
                                    const UploadName *parts) {
    for (size_t i = roster->count; i > 0 && parts->id; i--) {
        Entrant *entrant = &roster->entrants[i - 1];
        if (strncmp(entrant->key, text, parts->name_length) != 0)
            break;
        if (strcmp(entrant->key, key) == 0 && entrant->people[0].id[0] != '\0') {
            free(key);
            return entrant;
        }
    }

    const char *id = parts->id ? parts->id : "";
    Entrant entrant = {.key = key};
    APPEND(entrant.people, entrant.person_count,
           (Person){copy_prefix(text, parts->name_length), copy_prefix(id, strspn(id, DIGITS))});
    APPEND(roster->entrants, roster->count, entrant);
    return &roster->entrants[roster->count - 1];
}

static char *key_of(const char *text, const UploadName *parts) {
    if (!parts->id || parts->is_gradescope)
        return copy_text(text);
    return format_text("%.*s_%.*s", (int)parts->name_length, text, (int)strspn(parts->id, DIGITS),
                       parts->id);
}

static void add_upload(Roster *roster, const char *text, bool is_folder,
                       const TextList *wanted_names) {
    UploadName parts = {.name_length = strlen(text), .file = ""};
    bool is_lone_source = false;
    if (!parse_platform_name(text, is_folder, &parts) && !is_folder) {
        is_lone_source = is_source_name(text);
        if (!is_lone_source && !is_archive_name(text)) {
            text_list_add(&roster->strays, text);
            return;
        }
        parts.name_length = length_without_suffixes(text);
        parts.file = is_lone_source ? text : "";
    }

    Upload upload = {.name = copy_text(text), .own_name = copy_text(parts.file)};
    upload.given_name = upload.name + strlen(text) - strlen(parts.file);
    upload.file_id = parts.file_id;
    if (parts.is_canvas)
        take_off_number(&upload, wanted_names);

    Entrant *entrant = find_or_add_entrant(roster, key_of(text, &parts), text, &parts);
    APPEND(entrant->uploads, entrant->upload_count, upload);
    entrant->is_late |= parts.is_late;
    entrant->is_lone_source = is_lone_source;
}

/* ---- Folders ---- */

static TextList list_without_clutter(const Host *host, const char *folder) {
    TextList all = {0}, names = {0};
    host_list_folder(host, folder, &all);
    text_list_sort(&all);

    for (size_t i = 0; i < all.count; i++) {
        bool is_repeat = i > 0 && strcmp(all.items[i], all.items[i - 1]) == 0;
        if (!is_clutter_name(all.items[i]) && !is_repeat)
            text_list_add(&names, all.items[i]);
    }
    text_list_free(&all);
    return names;
}

typedef struct {
    size_t platform_names, sources, containers; /* a container is a folder or an archive */
    size_t project_parts;                       /* of the containers */
    char *folder;                               /* the path of the last one */
} FolderCensus;

/* Whether it is a name that people give to a folder of their own work, and that no student has. */
static bool is_project_part(const char *name) {
    static const char *const parts[] = {"src", "source", "sources", "code", "include",
                                        "lib", "doc",    "docs",    "test", "tests",
                                        "bin", "build",  "obj"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (strcasecmp(name, parts[i]) == 0)
            return true;
    }
    return false;
}

static FolderCensus take_census(const Host *host, const char *folder) {
    FolderCensus census = {0};
    TextList names = list_without_clutter(host, folder);

    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        char *path = join_path(folder, name);
        bool is_folder = host_is_folder(host, path);

        UploadName parts;
        if (parse_platform_name(name, is_folder, &parts))
            census.platform_names++;
        else if (is_folder || is_archive_name(name))
            census.containers++;
        else if (is_source_name(name))
            census.sources++;

        if (is_folder) {
            census.project_parts += is_project_part(name);
            free(census.folder);
            census.folder = copy_text(path);
        }
        free(path);
    }
    text_list_free(&names);
    return census;
}

/* The folder, at or under this one, that has a class in it; for the caller to free.  NULL if it
 * looks more like one student's work. */
static char *find_class(const Host *host, const char *folder, unsigned depth) {
    FolderCensus census = take_census(host, folder);
    char *found = NULL;
    bool is_project = census.containers > 1 && census.project_parts == census.containers;
    if (census.platform_names > 0 || (!is_project && census.containers > 1 + 2 * census.sources))
        found = copy_text(folder);
    else if (!is_project && census.sources == 0 && census.folder && depth < MAX_WRAPPERS)
        found = find_class(host, census.folder, depth + 1);

    free(census.folder);
    return found;
}

static void read_metadata(Roster *roster, const Host *host) {
    char *path = join_path(roster->top, GRADESCOPE_METADATA);
    FileContents file = host_read_file(host, path);
    free(path);
    if (file.failure)
        return;

    size_t size;
    char *text = must_have(smal_normalise(file.bytes, file.size, &size));
    name_gradescope_people(roster, text);
    free(text);
    free(file.bytes);
}

Roster read_roster(const Host *host, const char *download, const TextList *wanted_names) {
    Roster roster = {.top = find_class(host, download, 0)};
    if (!roster.top)
        roster.top = copy_text(download);

    TextList names = list_without_clutter(host, roster.top);
    for (size_t i = 0; i < names.count; i++) {
        char *path = join_path(roster.top, names.items[i]);
        if (strcmp(names.items[i], GRADESCOPE_METADATA) != 0)
            add_upload(&roster, names.items[i], host_is_folder(host, path), wanted_names);
        free(path);
    }
    text_list_free(&names);

    for (size_t i = 0; i < roster.count; i++)
        drop_earlier_uploads(&roster.entrants[i]);
    read_metadata(&roster, host);
    return roster;
}

static void entrant_free(Entrant *entrant) {
    for (size_t i = 0; i < entrant->person_count; i++) {
        free(entrant->people[i].name);
        free(entrant->people[i].id);
    }
    for (size_t i = 0; i < entrant->upload_count; i++) {
        free(entrant->uploads[i].name);
        free(entrant->uploads[i].own_name);
        free(entrant->uploads[i].numbered_name);
    }
    free(entrant->people);
    free(entrant->uploads);
    free(entrant->key);
}

void roster_free(Roster *roster) {
    for (size_t i = 0; i < roster->count; i++)
        entrant_free(&roster->entrants[i]);
    free(roster->entrants);
    free(roster->top);
    text_list_free(&roster->strays);
}
