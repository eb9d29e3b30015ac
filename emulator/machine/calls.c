#include "machine/calls.h"

#include <string.h>

enum {
    /* Bounds the search in a program that has no stack, and calls without returning. */
    MAX_LEVEL_FRAMES = 64,
    /* A handler may resume past the instruction that trapped. */
    MAX_SKIP = 4
};

void calls_push(CallStack *calls, CallFrame frame) {
    if (calls->top == calls->end) {
        size_t dropped = (size_t)(calls->end - calls->frames) / 2;
        calls->top -= dropped;
        memmove(calls->frames, calls->frames + dropped,
                (size_t)(calls->top - calls->frames) * sizeof frame);
        calls->forgotten += dropped;
    }
    *calls->top++ = frame;
}

/* The outermost of the frames that hold nothing on a stack that ends at `stack`. */
static CallFrame *first_emptied(const CallStack *calls, uint32_t stack) {
    CallFrame *frame = calls->top;
    for (int level = 0; frame > calls->frames && frame[-1].stack >= stack; frame--)
        if (frame[-1].stack == stack && ++level > MAX_LEVEL_FRAMES)
            break;
    return frame;
}

/* A throw cuts the stack back and lands in an outer routine: the one that starts nearest below. */
static void follow_throw(CallStack *calls, uint32_t target, uint32_t stack) {
    CallFrame *emptied = first_emptied(calls, stack);
    CallFrame *catcher = NULL;
    for (CallFrame *frame = emptied > calls->frames ? emptied - 1 : emptied; frame < calls->top;
         frame++)
        if (frame->entry <= target && frame->stack <= stack &&
            (!catcher || frame->entry > catcher->entry))
            catcher = frame;
    if (catcher)
        calls->top = catcher + 1;
}

static bool returns_past_data(const CallFrame *frame, uint32_t target, uint32_t stack) {
    bool is_in_routine = frame->return_address <= frame->entry && frame->entry <= target;
    return target - frame->return_address <= MAX_INLINE_DATA && stack == frame->stack &&
           !is_in_routine;
}

void calls_follow_jump(CallStack *calls, uint32_t target, uint32_t link, uint32_t stack) {
    if (calls->top == calls->frames)
        return;
    CallFrame *innermost = calls->top - 1;
    bool holds_link = (link == innermost->return_address || frame_is_trap(innermost)) &&
                      stack == innermost->stack;
    CallFrame *emptied = first_emptied(calls, stack);
    for (CallFrame *frame = calls->top; frame > emptied;)
        if ((--frame)->return_address == target) {
            calls->top = frame;
            return;
        }
    if (!holds_link && returns_past_data(innermost, target, stack))
        calls->top = innermost;
    else if (!holds_link && emptied < calls->top)
        follow_throw(calls, target, stack);
}

void calls_follow_trap_return(CallStack *calls, uint32_t target, uint32_t stack) {
    CallFrame *frame = calls->top;
    for (int level = 0; frame > calls->frames && level < MAX_LEVEL_FRAMES; level++) {
        if (!frame_is_trap(--frame))
            continue;
        calls->top = frame;
        if (target - frame->site > MAX_SKIP)
            follow_throw(calls, target, stack);
        return;
    }
}
