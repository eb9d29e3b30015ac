/* The state of one assembly, which all its parts share.  Users of the library want smal.h.
 *
 * The source is read twice.  The first pass only finds the values of labels, and the second
 * writes the object and reports errors.  In both, each line is parsed and acted on at once:
 *
 *     input.h       a stack of frames, one for each open file or macro call, gives the next line
 *     statement.h   which is assembled, skipped by an IF, or added to the body of a macro
 *     parsing.h     tokens and expressions
 *     symbols.h, macros.h, kinds.h      what a line can define and use
 *     output.h, listing.h               what the second pass writes
 *     ../messages/  errors and warnings
 *     ../index/     the index, if one is asked for
 *
 * Everything that is allocated hangs from the Assembler, so a limit or a lack of memory can leave
 * by longjmp from anywhere. */
#ifndef SMAL_ASSEMBLE_ASSEMBLER_H
#define SMAL_ASSEMBLE_ASSEMBLER_H

#include "smal/assemble/input.h"
#include "smal/assemble/macros.h"
#include "smal/assemble/symbols.h"
#include "smal/base/byte_owners.h"
#include "smal/smal.h"
#include "smal/syntax/lexer.h"

#include <setjmp.h>

enum { MIB = 1 << 20, FINAL_PASS = 2, MAX_BODY_FAULTS = 200 };

typedef struct FileGuess FileGuess;
typedef struct HeaderSurvey HeaderSurvey;
typedef struct Indexer Indexer;
typedef struct KindRule KindRule;
typedef struct Listing Listing;
typedef struct RuleSubject RuleSubject;

/* What is done with the next line. */
typedef enum {
    ASSEMBLING,
    SEEKING_BRANCH, /* skipping to an ELSEIF, ELSE or ENDIF */
    SEEKING_ENDIF,
    DEFINING_MACRO
} LineMode;

/* An error or warning in a macro's body, which every call would repeat. */
typedef struct {
    FileLine at;
    uint32_t message_hash;
} BodyFault;

/* What pass 2 has reported so far, so that it can keep quiet about the consequences. */
typedef struct {
    bool lost_file;    /* a USE failed, and might have defined anything */
    bool guessed_file; /* and its error said which file was probably meant */
    bool lost_bytes;   /* a line stored nothing, so alignment is unknown */

    bool has_moved; /* a phase error, by `shift` bytes and due to the line `moved_by` */
    uint32_t shift;
    FileLine moved_by;

    bool run_is_faulty; /* the labelled data that ends at `run_end` */
    SmalValue run_end;

    BodyFault body_faults[MAX_BODY_FAULTS];
    size_t body_fault_count;
} ReportedFaults;

/* Signs of which machine the program is for. */
typedef struct {
    bool uses_machine_header;
    bool uses_library;      /* any standard header but the one of ASCII */
    bool declares_kinds;    /* outside the standard headers */
    bool has_storing_macro; /* likewise; it has a B, H, T or W, as an instruction would */
} MachineClues;

/* What looks like one of C's escapes. */
typedef struct {
    Span span;            /* the first in the current line, if that has one */
    bool is_whole_value;  /* it is all of a string that is used as a number */
    uint32_t values_seen; /* a bit for each escape that has been such a string */
} BackslashClues;

struct Assembler {
    const SmalOptions *options;
    SmalResult *result;
    jmp_buf escape;
    Arena arena;
    Buffer scratch;
    int pass; /* from 1 */
    MachineClues machine;

    /* Names */
    NameTable names;
    Name *first_export, *last_export;
    Buffer externals; /* of Name *, by base */

    /* Input */
    InputFile *files, *main_file, *prelude;
    InputFrame *root, *frame;
    FrameChange frame_change; /* made when the current line is done */
    uint64_t line_count, expanded_lines, expanded_bytes;
    size_t frame_bytes, file_bytes;

    /* The current line */
    Token token;
    const char *previous_end; /* of the token before */
    unsigned parentheses;     /* that are open */
    bool line_is_weak;

    /* IF and MACRO */
    LineMode mode;
    FileLine opened_at; /* the line that began this mode */
    size_t nesting;     /* the IFs or MACROs that have been opened since */
    size_t open_ifs;
    MacroDraft draft;
    const Macro *latest_macro;

    /* Kinds */
    OperandKind *latest_kind;
    KindRule *latest_rule;
    const KindRule *broken_rule; /* by the previous call of a macro that has a kind */
    const RuleSubject *subject;  /* while a rule is being evaluated */
    bool used_state;             /* an expression has read `.` or a symbol */

    /* Output */
    SmalValue location;        /* `.` */
    SmalValue object_location; /* where the object's text has left `.` */
    uint32_t high_water;       /* the highest relocatable location so far */
    bool follows_origin;       /* nothing has been stored since the program set `.` */
    bool follows_label;        /* or since `latest_label` */
    Name *latest_label;
    bool needs_linking; /* the object so far has an import or a common block */
    FileLine start_at;  /* the S directive */
    Buffer object;
    ByteOwners byte_owners; /* only for the warning of an overlap */
    Listing *listing;       /* null unless one is wanted */
    Indexer *index_so_far;  /* likewise */
    Indexer *indexer;       /* the same, but null once it has stopped recording */

    /* Clues for messages */
    const Name *forward_name;  /* the latest to be used above its definition */
    const Name *steering_name; /* the latest such to decide an IF or set `.` */
    FileLine steered_at;
    const Name *missing_name; /* the latest to be evaluated with no value */
    const Name *excused_name; /* undefined, but passed over as the echo of another error */
    size_t searches;          /* for a name like one that is unknown */
    HeaderSurvey *surveys;
    FileGuess *file_guesses;
    FileLine branch_like_at; /* the latest B of just a label of code, and the location after it */
    SmalValue branch_like_end;
    BackslashClues backslash;
    ReportedFaults reported;
};

/* The first returns null if memory runs out. */
Assembler *as_create(const SmalOptions *options, SmalResult *result);
void as_destroy(Assembler *as);

/* Runs pass 1 over a standard header alone, to see what it defines. */
void as_survey(Assembler *as, const char *standard_header);

/* Returns null if the name has not been met. */
static inline Name *as_find(const Assembler *as, Span text, uint32_t hash) {
    return name_table_find(&as->names, text, hash);
}

static inline Name *as_intern(Assembler *as, Span text, uint32_t hash) {
    return name_table_intern(&as->names, text, hash);
}

static inline uint32_t external_count(const Assembler *as) {
    return (uint32_t)(as->externals.size / sizeof(Name *));
}

static inline Name *external_of(const Assembler *as, uint32_t base) {
    return ((Name **)as->externals.data)[base - SMAL_FIRST_EXTERNAL];
}

static inline bool same_value(SmalValue a, SmalValue b) {
    return a.offset == b.offset && a.base == b.base;
}

#endif
