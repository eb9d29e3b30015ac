/* Who handed in what, as the names in a download tell it.
 *
 *     Roster roster = read_roster(&host, "submissions", &spec->wanted_names);
 *     ... roster.entrants[0].people[0].name, roster.entrants[0].uploads[0].name ...
 *     roster_free(&roster); */
#ifndef FRONT_GRADE_ROSTER_H
#define FRONT_GRADE_ROSTER_H

#include "hawk.h"

#define GRADESCOPE_METADATA "submission_metadata.yml"

typedef struct {
    char *name, *id; /* the id may be empty */
} Person;

/* A file or folder at the top of the download. */
typedef struct Upload {
    char *name;             /* there */
    const char *given_name; /* the part of that after the student's name and the numbers */
    char *own_name; /* as the student knew it; empty for a folder or archive that is all they have,
                       and null if a later upload has replaced it */
    char *numbered_name; /* with the -N that Canvas may have added, if it has one; otherwise null */
    uint64_t number;     /* that N, or 0 */
    uint64_t file_id;    /* Canvas's, which is greater for a later upload; otherwise 0 */
    const struct Upload *successor; /* the one that has replaced it, or null */
} Upload;

/* A student, or a group that handed in one piece of work. */
typedef struct {
    char *key; /* a name for their folder, which no other entrant has */
    Person *people;
    size_t person_count;
    Upload *uploads;
    size_t upload_count;
    bool is_late;
    bool is_lone_source; /* their one upload is a source that is named after them */
} Entrant;

typedef struct {
    char *top; /* the folder that has the uploads: the download, or one that it is wrapped in */
    Entrant *entrants;
    size_t count;
    TextList strays; /* the names of files that seem to be no one's */
} Roster;

/* The host need read nothing but Gradescope's metadata. */
Roster read_roster(const Host *host, const char *download, const TextList *wanted_names);
void roster_free(Roster *roster);

/* Whether it is one of the names, in any of its spellings. */
bool is_wanted(const TextList *wanted_names, const char *name);

/* That of a name without its .zip, .a, .tar.gz or .a.txt. */
size_t length_without_suffixes(const char *name);

/* gradescope_names.c: gives each entrant the people whom the metadata's text names for them. */
void name_gradescope_people(Roster *roster, const char *metadata);

#endif
