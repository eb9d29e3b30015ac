/* The calls that are under way, as they really happened.  This is kept apart from the program's
 * own stack, so a backtrace is right whatever the program has done to that.
 *
 *     for (const CallFrame *frame = calls->frames; frame < calls->top; frame++)
 *         printf("#%X called #%X\n", frame->site, frame->entry);
 *
 * The engine keeps it up to date, with the functions at the end. */
#ifndef MACHINE_CALLS_H
#define MACHINE_CALLS_H

#include <stdbool.h>
#include <stdint.h>

/* A routine may return this far past its call, to skip data that follow it. */
enum { MAX_INLINE_DATA = 64 };

typedef struct {
    uint32_t site;           /* of the call, or where the trap or interrupt struck */
    uint32_t return_address; /* the same as `site` for a trap or interrupt */
    uint32_t entry;
    uint32_t stack; /* R2 on entry */
} CallFrame;

typedef struct {
    CallFrame *frames; /* outermost first */
    CallFrame *top;    /* just past the innermost */
    CallFrame *end;
    CallFrame *floor;   /* the fast loop leaves a return from this depth to the observed loop */
    uint64_t forgotten; /* outer frames dropped for lack of room */
} CallStack;

static inline bool frame_is_trap(const CallFrame *frame) {
    return frame->site == frame->return_address;
}

static inline uint64_t calls_depth(const CallStack *calls) {
    return calls->forgotten + (uint64_t)(calls->top - calls->frames);
}

/* Whether a computed jump could end any call.  It cannot while the innermost holds some stack,
 * unless it is that one's return. */
static inline bool calls_may_unwind(const CallStack *calls, uint32_t target, uint32_t stack) {
    return calls->top > calls->frames &&
           (stack <= calls->top[-1].stack || target == calls->top[-1].return_address);
}

void calls_push(CallStack *calls, CallFrame frame);

/* Follows a computed jump that is not the innermost call's return: it may be an outer call's, a
 * throw, a tail call or a jump table's.  `link` and `stack` are R1 and R2. */
void calls_follow_jump(CallStack *calls, uint32_t target, uint32_t link, uint32_t stack);
void calls_follow_trap_return(CallStack *calls, uint32_t target, uint32_t stack);

#endif
