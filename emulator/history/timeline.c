#include "history/timeline.h"

#include "base/allocation.h"
#include "history/page_store.h"

#include <stdlib.h>
#include <string.h>

enum {
    INTERVAL = 1 << 20, /* a replay of this many steps is too quick to notice */
    MAX_SNAPSHOTS = 2048,
    /* Beyond one copy of RAM.  A new snapshot may add a second before others make room for it. */
    BUDGET = 96 << 20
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
    size_t count, edit_count, size;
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
        *(timeline->snapshots[middle]->time <= time ? &low : &high) = middle;
    }
    return low;
}

static void drop(Timeline *timeline, size_t index) {
    Snapshot *snapshot = timeline->snapshots[index];
    timeline->size -= snapshot_size(snapshot->frame_count);
    timeline->edit_count -= snapshot->is_edit;
    page_store_release(&timeline->pages, snapshot->memory);
    free(snapshot);
    memmove(&timeline->snapshots[index], &timeline->snapshots[index + 1],
            (--timeline->count - index) * sizeof(Snapshot *));
}

/* The one that leaves the smallest gap for its distance from the present; 0 if none can go. */
static size_t least_useful(const Timeline *timeline) {
    double now = (double)machine_time(timeline->machine), least = 0;
    size_t chosen = 0;
    for (size_t i = 1; i < timeline->count; i++) {
        Snapshot *const *at = &timeline->snapshots[i];
        double time = (double)at[0]->time, distance = time > now ? time - now : now - time;
        double gap = (double)((i + 1 < timeline->count ? at[1] : at[0])->time - at[-1]->time);
        if (!at[0]->is_edit && distance > 0 && (chosen == 0 || gap / distance < least)) {
            least = gap / distance;
            chosen = i;
        }
    }
    return chosen;
}

static void thin_out(Timeline *timeline) {
    size_t budget = (size_t)BUDGET + timeline->machine->config.ram_size;
    while (timeline->count - timeline->edit_count > MAX_SNAPSHOTS ||
           timeline_size(timeline) > budget) {
        size_t index = least_useful(timeline);
        if (index == 0)
            return;
        drop(timeline, index);
    }
}

static void take_snapshot(Timeline *timeline, size_t index, bool is_edit) {
    const Machine *machine = timeline->machine;
    size_t frame_count = (size_t)(machine->calls.top - machine->calls.frames);
    Snapshot *snapshot = must_have(malloc(snapshot_size(frame_count)));
    *snapshot = (Snapshot){machine_time(machine),
                           is_edit,
                           machine->state,
                           *timeline->progress,
                           page_store_save(&timeline->pages),
                           machine->calls.forgotten,
                           frame_count};
    memcpy(snapshot->frames, machine->calls.frames, frame_count * sizeof(CallFrame));
    timeline->snapshots = make_room(timeline->snapshots, timeline->count, sizeof(Snapshot *));
    memmove(&timeline->snapshots[index + 1], &timeline->snapshots[index],
            (timeline->count++ - index) * sizeof(Snapshot *));
    timeline->snapshots[index] = snapshot;
    timeline->size += snapshot_size(frame_count);
    timeline->edit_count += is_edit;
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

uint64_t timeline_next_appointment(const Timeline *timeline) {
    size_t index = index_at(timeline, machine_time(timeline->machine));
    uint64_t due = timeline->snapshots[index]->time + INTERVAL;
    bool meets_next = index + 1 < timeline->count && timeline->snapshots[index + 1]->time < due;
    return meets_next ? timeline->snapshots[index + 1]->time : due;
}

bool timeline_arrive(Timeline *timeline) {
    uint64_t now = machine_time(timeline->machine);
    size_t index = index_at(timeline, now);
    if (timeline->snapshots[index]->time != now) {
        take_snapshot(timeline, index + 1, false);
        return false;
    }
    if (timeline->snapshots[index]->is_edit)
        timeline_restore(timeline, now);
    return timeline->snapshots[index]->is_edit;
}

void timeline_keep_edit(Timeline *timeline) {
    if (timeline->snapshots[timeline->count - 1]->time == machine_time(timeline->machine))
        drop(timeline, timeline->count - 1);
    take_snapshot(timeline, timeline->count, true);
}

bool timeline_is_edited_at(const Timeline *timeline, uint64_t time) {
    const Snapshot *snapshot = timeline->snapshots[index_at(timeline, time)];
    return snapshot->time == time && snapshot->is_edit;
}

uint64_t timeline_time_at(const Timeline *timeline, uint64_t time) {
    return timeline->snapshots[index_at(timeline, time)]->time;
}

void timeline_restore(Timeline *timeline, uint64_t time) {
    const Snapshot *snapshot = timeline->snapshots[index_at(timeline, time)];
    Machine *machine = timeline->machine;
    page_store_restore(&timeline->pages, snapshot->memory);
    machine->state = snapshot->state;
    *timeline->progress = snapshot->progress;
    memcpy(machine->calls.frames, snapshot->frames, snapshot->frame_count * sizeof(CallFrame));
    machine->calls.top = machine->calls.frames + snapshot->frame_count;
    machine->calls.forgotten = snapshot->forgotten_frames;
}

void timeline_forget_future(Timeline *timeline) {
    while (timeline->snapshots[timeline->count - 1]->time > machine_time(timeline->machine))
        drop(timeline, timeline->count - 1);
}
