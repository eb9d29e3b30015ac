/* A snapshot is taken every INTERVAL steps, and at each edit.  When there are too many, or they are
 * too large, the one to go is the one whose neighbours are closest, for its distance from the
 * present.  So the gaps grow in step with that distance, and a short way back is always quick.
 * The first snapshot and the edits are never dropped, as no replay could make them again.
 *
 * One who has gone back is likely to go further.  So the replay that takes them there leaves a few
 * more snapshots, *waypoints*, which close in on its goal:
 *
 *     snapshot                                          waypoint     waypoint  |goal
 *        |-------------------------------------------------|------------|---|--|
 *
 * Going back by many small moves then replays each step only a few times in all. */
#include "history/timeline.h"

#include "base/allocation.h"
#include "base/numbers.h"
#include "history/page_store.h"

#include <stdlib.h>
#include <string.h>

enum {
    INTERVAL = 1 << 20, /* a replay of this many steps is too quick to notice */
    MAX_SNAPSHOTS = 2048,
    /* Beyond one copy of RAM.  A new snapshot may add a second before others make room for it. */
    MAX_BYTES = 96 << 20,

    MAX_WAYPOINTS = 32,
    WAYPOINT_RATIO = 4, /* each is this many times nearer the goal than the one before */
    /* A waypoint must save more steps than it costs to make. */
    WAYPOINT_COST = 256,
    WAYPOINT_COST_PER_FRAME = 4
};

typedef struct {
    uint64_t time;
    bool is_edit;
    MachineState state;
    Progress progress;
    MemoryCopy memory;
    uint64_t forgotten_frames;
    size_t frame_count;
    CallFrame frames[];
} Snapshot;

struct Timeline {
    Machine *machine;
    Progress *progress;
    PageStore pages;
    Snapshot **snapshots; /* in order of time */
    size_t count, edit_count;
    size_t size; /* in bytes, apart from the pages */
    const Snapshot *waypoints[MAX_WAYPOINTS];
    size_t waypoint_count;
};

static size_t snapshot_size(size_t frame_count) {
    return sizeof(Snapshot) + frame_count * sizeof(CallFrame);
}

size_t timeline_size(const Timeline *timeline) {
    return timeline->size + timeline->pages.size;
}

/* The index of the last snapshot at or before a time; the first is at time 0. */
static size_t index_at(const Timeline *timeline, uint64_t time) {
    size_t low = 0, high = timeline->count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (timeline->snapshots[middle]->time <= time)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static const Snapshot *snapshot_at(const Timeline *timeline, uint64_t time) {
    return timeline->snapshots[index_at(timeline, time)];
}

/* ---- Dropping snapshots ---- */

static void forget_if_waypoint(Timeline *timeline, const Snapshot *snapshot) {
    for (size_t i = 0; i < timeline->waypoint_count; i++) {
        if (timeline->waypoints[i] == snapshot) {
            timeline->waypoint_count--;
            timeline->waypoints[i] = timeline->waypoints[timeline->waypoint_count];
        }
    }
}

static void drop(Timeline *timeline, size_t index) {
    Snapshot *snapshot = timeline->snapshots[index];
    forget_if_waypoint(timeline, snapshot);
    timeline->size -= snapshot_size(snapshot->frame_count);
    if (snapshot->is_edit)
        timeline->edit_count--;
    page_store_release(&timeline->pages, snapshot->memory);
    free(snapshot);

    timeline->count--;
    memmove(&timeline->snapshots[index], &timeline->snapshots[index + 1],
            (timeline->count - index) * sizeof(Snapshot *));
}

/* The time between a snapshot's neighbours, which would have none if it went. */
static uint64_t gap_without(const Timeline *timeline, size_t index) {
    size_t next = (size_t)lesser(index + 1, timeline->count - 1);
    return timeline->snapshots[next]->time - timeline->snapshots[index - 1]->time;
}

/* 0 if none can go. */
static size_t least_useful(const Timeline *timeline) {
    uint64_t now = machine_time(timeline->machine);
    size_t chosen = 0;
    double least_worth = 0;

    for (size_t i = 1; i < timeline->count; i++) {
        const Snapshot *snapshot = timeline->snapshots[i];
        if (snapshot->is_edit || snapshot->time == now)
            continue;

        uint64_t distance = greater(snapshot->time, now) - lesser(snapshot->time, now);
        double worth = (double)gap_without(timeline, i) / (double)distance;
        if (chosen == 0 || worth < least_worth) {
            least_worth = worth;
            chosen = i;
        }
    }
    return chosen;
}

static bool is_too_large(const Timeline *timeline) {
    return timeline->count - timeline->edit_count > MAX_SNAPSHOTS ||
           timeline_size(timeline) > (size_t)MAX_BYTES + timeline->machine->config.ram_size;
}

/* Edits alone may be too large, and it would be slow to look through them each time in vain. */
static bool has_any_to_drop(const Timeline *timeline) {
    size_t kept_count = timeline->edit_count + !timeline->snapshots[0]->is_edit;
    return timeline->count > kept_count;
}

static void thin_out(Timeline *timeline) {
    while (is_too_large(timeline) && has_any_to_drop(timeline)) {
        size_t index = least_useful(timeline);
        if (index == 0)
            return;
        drop(timeline, index);
    }
}

void timeline_forget_future(Timeline *timeline) {
    while (timeline->snapshots[timeline->count - 1]->time > machine_time(timeline->machine))
        drop(timeline, timeline->count - 1);
}

/* ---- Taking them ---- */

static Snapshot *new_snapshot(Timeline *timeline, bool is_edit) {
    const Machine *machine = timeline->machine;
    size_t frame_count = (size_t)(machine->calls.top - machine->calls.frames);

    Snapshot *snapshot = must_have(malloc(snapshot_size(frame_count)));
    *snapshot = (Snapshot){.time = machine_time(machine),
                           .is_edit = is_edit,
                           .state = machine->state,
                           .progress = *timeline->progress,
                           .memory = page_store_save(&timeline->pages),
                           .forgotten_frames = machine->calls.forgotten,
                           .frame_count = frame_count};
    memcpy(snapshot->frames, machine->calls.frames, frame_count * sizeof(CallFrame));
    return snapshot;
}

static void take_snapshot(Timeline *timeline, size_t index, bool is_edit) {
    Snapshot *snapshot = new_snapshot(timeline, is_edit);
    timeline->snapshots = make_room(timeline->snapshots, timeline->count, sizeof(Snapshot *));
    memmove(&timeline->snapshots[index + 1], &timeline->snapshots[index],
            (timeline->count - index) * sizeof(Snapshot *));
    timeline->snapshots[index] = snapshot;

    timeline->count++;
    timeline->size += snapshot_size(snapshot->frame_count);
    if (is_edit)
        timeline->edit_count++;
    thin_out(timeline);
}

Timeline *timeline_create(Machine *machine, Progress *progress) {
    Timeline *timeline = allocate(1, sizeof *timeline);
    timeline->machine = machine;
    timeline->progress = progress;
    page_store_start(&timeline->pages, machine);
    take_snapshot(timeline, 0, false);
    return timeline;
}

void timeline_destroy(Timeline *timeline) {
    while (timeline->count > 0)
        drop(timeline, timeline->count - 1);
    page_store_finish(&timeline->pages);
    free(timeline->snapshots);
    free(timeline);
}

uint64_t timeline_next_snapshot_time(const Timeline *timeline) {
    size_t index = index_at(timeline, machine_time(timeline->machine));
    uint64_t due = timeline->snapshots[index]->time + INTERVAL;
    if (index + 1 == timeline->count)
        return due;
    return lesser(due, timeline->snapshots[index + 1]->time);
}

bool timeline_arrive(Timeline *timeline) {
    uint64_t now = machine_time(timeline->machine);
    size_t index = index_at(timeline, now);
    if (timeline->snapshots[index]->time != now) {
        take_snapshot(timeline, index + 1, false);
        return false;
    }
    if (!timeline->snapshots[index]->is_edit)
        return false;

    timeline_restore(timeline, now);
    return true;
}

void timeline_keep_edit(Timeline *timeline) {
    if (timeline->snapshots[timeline->count - 1]->time == machine_time(timeline->machine))
        drop(timeline, timeline->count - 1);
    take_snapshot(timeline, timeline->count, true);
}

/* ---- Waypoints ---- */

uint64_t timeline_next_waypoint_time(const Timeline *timeline, uint64_t goal) {
    const CallStack *calls = &timeline->machine->calls;
    uint64_t frame_count = (uint64_t)(calls->top - calls->frames);
    uint64_t distance = goal - snapshot_at(timeline, goal)->time;
    if (distance < WAYPOINT_COST + WAYPOINT_COST_PER_FRAME * frame_count)
        return FOREVER;
    return goal - distance / WAYPOINT_RATIO;
}

/* The latest, if that has been left behind on the way back, and otherwise the earliest. */
static uint64_t time_of_least_useful_waypoint(const Timeline *timeline) {
    uint64_t earliest = FOREVER, latest = 0;
    for (size_t i = 0; i < timeline->waypoint_count; i++) {
        earliest = lesser(earliest, timeline->waypoints[i]->time);
        latest = greater(latest, timeline->waypoints[i]->time);
    }
    return latest > machine_time(timeline->machine) ? latest : earliest;
}

void timeline_leave_waypoint(Timeline *timeline) {
    uint64_t now = machine_time(timeline->machine);
    if (snapshot_at(timeline, now)->time == now)
        return;

    if (timeline->waypoint_count == MAX_WAYPOINTS)
        drop(timeline, index_at(timeline, time_of_least_useful_waypoint(timeline)));
    take_snapshot(timeline, index_at(timeline, now) + 1, false);
    timeline->waypoints[timeline->waypoint_count++] = snapshot_at(timeline, now);
}

/* ---- Using them ---- */

uint64_t timeline_time_at(const Timeline *timeline, uint64_t time) {
    return snapshot_at(timeline, time)->time;
}

static void restore_all_but_memory(const Snapshot *snapshot, Machine *machine, Progress *progress) {
    machine->state = snapshot->state;
    *progress = snapshot->progress;

    memcpy(machine->calls.frames, snapshot->frames, snapshot->frame_count * sizeof(CallFrame));
    machine->calls.top = machine->calls.frames + snapshot->frame_count;
    machine->calls.forgotten = snapshot->forgotten_frames;
}

void timeline_restore(Timeline *timeline, uint64_t time) {
    const Snapshot *snapshot = snapshot_at(timeline, time);
    page_store_restore(&timeline->pages, snapshot->memory);
    restore_all_but_memory(snapshot, timeline->machine, timeline->progress);
}

void timeline_load(const Timeline *timeline, uint64_t time, Machine *other, Progress *progress) {
    const Snapshot *snapshot = snapshot_at(timeline, time);
    memory_copy_load(snapshot->memory, other);
    restore_all_but_memory(snapshot, other, progress);
}
