/* The faults that the run-time checks can find, and those that they have. */
#ifndef CHECKS_FINDINGS_H
#define CHECKS_FINDINGS_H

#include "history/backtrace.h"

// clang-format off
#define CHECKS(X)                                                                                  \
    X(SAVED_REGISTER, "saved-register") X(STACK_POINTER, "stack-pointer")                          \
    X(RETURN_ADDRESS, "return-address") X(CLOBBERED, "clobbered") X(UNWRITTEN, "unwritten")        \
    X(UNALIGNED, "unaligned") X(ROM_STORE, "rom-store") X(NULL_POINTER, "null-pointer")            \
    X(RUNS_ON, "runs-on") X(STACK_OVERFLOW, "stack-overflow")                                      \
    X(STACK_UNDERFLOW, "stack-underflow") X(USE_AFTER_FREE, "use-after-free")                      \
    X(BAD_FREE, "bad-free") X(HEAP_OVERFLOW, "heap-overflow") X(ENDLESS_LOOP, "endless-loop")      \
    X(LEAK, "leak") X(RECORD_OVERLAP, "record-overlap") X(COMMON_OVERFLOW, "common-overflow")      \
    X(MISSING_CALL, "missing-call") X(BAD_ARGUMENT, "bad-argument") X(STALE_FLAGS, "stale-flags") \
    X(TABLE_OVERFLOW, "table-overflow") X(FLOAT_MIXUP, "float-mixup") X(WRONG_BASE, "wrong-base")  \
    X(UNUSED_RESULT, "unused-result") X(ADDRESS_MIXUP, "address-mixup")                            \
    X(LOST_WORK, "lost-work") X(SIGN_MIXUP, "sign-mixup") X(DIGIT_MIXUP, "digit-mixup") \
    X(WRONG_STRIDE, "wrong-stride") X(REGISTER_MIXUP, "register-mixup")                            \
    X(COMMENT_MISMATCH, "comment-mismatch")
// clang-format on

typedef enum {
#define X(id, name) CHECK_##id,
    CHECKS(X)
#undef X
        CHECK_COUNT
} Check;

typedef uint64_t CheckSet;
_Static_assert(CHECK_COUNT < 64, "a set of checks has a bit for each");

#define ONLY_CHECK(check) ((CheckSet)1 << (check))
#define ALL_CHECKS (ONLY_CHECK(CHECK_COUNT) - 1)

/* What the optional ones find may be in a correct program. */
#define OPTIONAL_CHECKS (ONLY_CHECK(CHECK_LEAK) | ONLY_CHECK(CHECK_UNUSED_RESULT))
#define USUAL_CHECKS (ALL_CHECKS & ~OPTIONAL_CHECKS)

static inline bool has_check(CheckSet checks, Check check) {
    return checks >> check & 1;
}

/* These look back over a run from its proper end, and no one step is at fault. */
static inline bool is_found_at_end(Check check) {
    return check == CHECK_LEAK || check == CHECK_UNUSED_RESULT;
}

extern const char *const check_names[CHECK_COUNT];

/* Returns the set with that one check, or 0. */
CheckSet check_named(const char *name, size_t length);

/* Something to say about the line that made an address. */
typedef struct {
    uint32_t address;
    char *message;
    uint32_t file, line; /* unless the line is 0, it is about that one, which made no bytes */
} Remark;

enum { MAX_FINDING_NOTES = 6 };

/* The pointer that a finding is about, so that the debugger can follow it home. */
typedef struct {
    uint64_t time; /* of the step that used it; 0 if there is none */
    uint32_t value;
    uint8_t register_number;
    uint32_t site;      /* that used it; 0 if that is the finding's own */
    bool is_for_number; /* it was used where a number belongs */
} FaultyPointer;

typedef struct {
    Check check;
    uint32_t identity; /* what makes a later fault the same one */
    uint64_t time;
    uint32_t call_serial; /* of the user's call that it was found in */
    uint32_t stray_word;  /* the address that was outside its block or table; otherwise 0 */
    uint8_t argument;     /* the register, if it is about an argument of the monitor; otherwise 0 */
    bool ends_looking;    /* the program has lost its way, and all that follows is an echo */
    bool has_misled; /* it changed the run's course, so whatever fails later may be its doing */
    Remark cause, notes[MAX_FINDING_NOTES]; /* a note that is not used has no message */
    FaultyPointer pointer;
    Backtrace backtrace; /* when it came to light; it owns its frames */
} Finding;

/* The reasons that a check may have for not looking, or for looking no further. */
typedef enum {
    NOTICE_NO_TABLE,
    NOTICE_NO_SOURCE,
    NOTICE_CONTROL_LOST,
    NOTICE_DEEP_CALLS,
    NOTICE_TOO_MANY_FINDINGS,
    NOTICE_TOO_MANY_WARNINGS,
    NOTICE_OVERRUN_RECORD,
    NOTICE_ECHO,
    NOTICE_PASSED_LINES,
    NOTICE_KIND_COUNT
} NoticeKind;

#define NOWHERE UINT32_MAX

/* Says that some checks have given up, and why.  It is no fault of the program's. */
typedef struct {
    NoticeKind kind;
    uint64_t time;
    Remark remark; /* its address may be NOWHERE */
    bool is_shown; /* for whoever shows it to set */
} Notice;

/* Says that a line may be wrong.  It stops nothing, and changes no status or grade. */
typedef struct {
    Check check;
    uint64_t time;
    Remark remark;
    bool is_shown; /* for whoever shows it to set */
} Warning;

/* In order of time.  A zeroed Findings is an empty one. */
typedef struct {
    Finding *items;
    size_t count;
    size_t shown_count; /* for whoever shows them to keep; it falls when they are forgotten */
    Notice notices[NOTICE_KIND_COUNT]; /* one of each kind at most */
    size_t notice_count;
    Warning *warnings;
    size_t warning_count;
} Findings;

static inline bool findings_end_looking(const Findings *findings) {
    return findings->count > 0 && findings->items[findings->count - 1].ends_looking;
}

/* Whether any finding, warning or notice has yet to be shown. */
bool findings_have_news(const Findings *findings);
void findings_mark_unshown(Findings *findings);

/* Forgets those found after a time. */
void findings_truncate(Findings *findings, uint64_t time);
void findings_free(Findings *findings);

#endif
