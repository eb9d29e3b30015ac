/* A whole class's work, as a learning system gives it: a folder, or an archive.
 *
 *     Download download;
 *     if (download_open(&download, &host, "submissions.zip", &spec->wanted_names))
 *         ... download.roster ...
 *     download_free(&download); */
#ifndef FRONT_GRADE_DOWNLOAD_H
#define FRONT_GRADE_DOWNLOAD_H

#include "front/grade/roster.h"
#include "front/grade/unpacking.h"

typedef struct {
    Roster roster;
    Unpacking *unpacked; /* for each entrant, if it is an archive; a folder is unpacked as needed */
} Download;

/* Errors, and notes of what is passed over, go to the host.  Either way it must be freed. */
bool download_open(Download *download, const Host *host, const char *path,
                   const TextList *wanted_names);
void download_free(Download *download);

/* Where an upload belongs in its entrant's bundle, or NULL if nowhere. */
const char *place_of_upload(const Upload *upload);

/* The last step in unpacking an entrant's uploads. */
void finish_unpacking(Unpacking *unpacking, const Entrant *entrant);

#endif
