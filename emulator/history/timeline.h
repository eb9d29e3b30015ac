/* Snapshots of a run.  With the log of its inputs, they lead back to any moment since power-on.
 *
 * Snapshots share the pages that they have in common.  When there are too many, those that are
 * far from the present are thinned out, and a replay through there makes them again. */
#ifndef HISTORY_TIMELINE_H
#define HISTORY_TIMELINE_H

#include "history/failure.h"

#define FOREVER UINT64_MAX

/* What is known of the run so far, beside the machine's own state. */
typedef struct {
    uint64_t keys_delivered, last_key_step;
    uint64_t end_time; /* when it last ended, or FOREVER */
    Trap last_trap;
    Failure failure;
} Progress;

typedef struct Timeline Timeline;

/* Takes the first snapshot.  Both arguments must outlive the timeline. */
Timeline *timeline_create(Machine *machine, Progress *progress);
void timeline_destroy(Timeline *timeline);

/* When a snapshot is next due or met, and so timeline_arrive must be called. */
uint64_t timeline_next_snapshot_time(const Timeline *timeline);

/* Takes a snapshot if one is due.  If the user once changed the machine at this time, makes that
 * change again and returns true. */
bool timeline_arrive(Timeline *timeline);

/* Keeps a change that the user has just made, which no replay could produce. */
void timeline_keep_edit(Timeline *timeline);

/* When a replay towards `goal` had best next leave a waypoint, or FOREVER.  That is a snapshot
 * which makes it quick to go back a little further. */
uint64_t timeline_next_waypoint_time(const Timeline *timeline, uint64_t goal);
void timeline_leave_waypoint(Timeline *timeline);

/* The time of the last snapshot at or before `time`. */
uint64_t timeline_time_at(const Timeline *timeline, uint64_t time);
void timeline_restore(Timeline *timeline, uint64_t time);

/* Puts that snapshot into another machine of the same shape, and leaves the timeline's alone. */
void timeline_load(const Timeline *timeline, uint64_t time, Machine *other, Progress *progress);

void timeline_forget_future(Timeline *timeline);

/* Bytes held. */
size_t timeline_size(const Timeline *timeline);

#endif
