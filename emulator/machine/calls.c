/* The Hawk has no return instruction, so what a computed jump means must be inferred from where it
 * goes, from R1, which links, and from R2, the top of a stack that grows upwards.
 *
 * A frame is *emptied* if R2 is at or below where it was on entry: that routine has nothing on the
 * stack, so it may be leaving.  The first of these rules that fits a jump decides.
 *
 *  1. It goes to the return address of an emptied frame.  That call returns, with all inside it.
 *  2. R1 and R2 are as they were on entry.  It is a tail call or a jump table's, and ends nothing.
 *  3. It goes a little past the innermost return address, with R2 as it was.  That call returns,
 *     and skips data that follow it.
 *  4. Some frame is emptied.  It is a throw, and the routine that it lands in becomes innermost.
 *
 * Any other jump stays in its routine. */
#include "machine/calls.h"

#include "machine/loader.h"

#include <string.h>

enum {
    /* Bounds the search in a program that has no stack, and calls without returning. */
    MAX_LEVEL_FRAMES = 64,
    /* A handler may resume past the instruction that trapped. */
    MAX_SKIP = 4
};

#define NO_TARGET UINT64_MAX

static void forget_outer_half(CallStack *calls) {
    size_t count = (size_t)(calls->top - calls->frames);
    size_t dropped = count / 2;
    memmove(calls->frames, calls->frames + dropped, (count - dropped) * sizeof(CallFrame));
    calls->top -= dropped;
    calls->forgotten += dropped;
}

void calls_push(CallStack *calls, CallFrame frame) {
    if (calls->top == calls->end)
        forget_outer_half(calls);
    *calls->top++ = frame;
}

/* The outermost of the emptied frames, or `top` if there is none.  The search ends early at one
 * that returns to `target`. */
static CallFrame *first_emptied(const CallStack *calls, uint32_t stack, uint64_t target) {
    CallFrame *frame = calls->top;
    int level_frames = 0;
    while (frame > calls->frames && frame[-1].stack >= stack) {
        if (frame[-1].stack == stack)
            level_frames++;
        if (level_frames > MAX_LEVEL_FRAMES)
            break;

        frame--;
        if (frame->return_address == target)
            break;
    }
    return frame;
}

/* The catcher is an emptied frame or their caller: the one that starts nearest below the target.
 * An R2 that leads into ROM came from a damaged guard, and tells nothing. */
static void follow_throw(CallStack *calls, uint32_t target, uint32_t stack) {
    CallFrame *outermost = first_emptied(calls, stack, NO_TARGET);
    if (outermost > calls->frames)
        outermost--;

    CallFrame *catcher = NULL;
    for (CallFrame *frame = outermost; frame < calls->top; frame++) {
        bool has_lost_stack = stack < ROM_SIZE && frame->stack >= ROM_SIZE;
        if (frame->entry > target || (frame->stack > stack && !has_lost_stack))
            continue;
        if (!catcher || frame->entry > catcher->entry)
            catcher = frame;
    }

    if (catcher)
        calls->top = catcher + 1;
}

static bool is_as_on_entry(const CallFrame *frame, uint32_t link, uint32_t stack) {
    return stack == frame->stack && (link == frame->return_address || frame_is_trap(frame));
}

static bool returns_past_data(const CallFrame *frame, uint32_t target, uint32_t stack) {
    bool is_near = target - frame->return_address <= MAX_INLINE_DATA;
    bool is_in_routine = frame->return_address <= frame->entry && frame->entry <= target;
    return is_near && !is_in_routine && stack == frame->stack;
}

void calls_follow_jump(CallStack *calls, uint32_t target, uint32_t link, uint32_t stack) {
    if (calls->top == calls->frames)
        return;

    CallFrame *emptied = first_emptied(calls, stack, target);
    if (emptied < calls->top && emptied->return_address == target) {
        calls->top = emptied;
        return;
    }

    CallFrame *innermost = calls->top - 1;
    if (is_as_on_entry(innermost, link, stack))
        return;

    if (returns_past_data(innermost, target, stack))
        calls->top = innermost;
    else if (emptied < calls->top)
        follow_throw(calls, target, stack);
}

/* Returns null if none is near the top. */
static CallFrame *innermost_trap(const CallStack *calls) {
    CallFrame *frame = calls->top;
    for (int level = 0; level < MAX_LEVEL_FRAMES && frame > calls->frames; level++) {
        frame--;
        if (frame_is_trap(frame))
            return frame;
    }
    return NULL;
}

/* A handler that does not go back to where the trap struck has thrown. */
void calls_follow_trap_return(CallStack *calls, uint32_t target, uint32_t stack) {
    CallFrame *trap = innermost_trap(calls);
    if (!trap)
        return;

    calls->top = trap;
    if (target - trap->site > MAX_SKIP)
        follow_throw(calls, target, stack);
}
