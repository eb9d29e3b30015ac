/* comment-mismatch: a branch does not do what its comment says.  Either may be the one that is
 * wrong, so this is only a warning.
 *
 * A comment such as `if (i < 10)` seldom shows whether the branch enters the body or skips it.  But
 * either way it shows which side 10 itself belongs to, and that is where BLT and BLE differ.  So
 * there is a warning when the run first meets that very case.  Where the layout does show which way
 * the branch must go, its sense is checked too. */
#include "checks/slips/slips.h"

#include "checks/comments/conditions.h"
#include "checks/source_text.h"

#include <ctype.h>
#include <string.h>

enum { MAX_LINES_TO_BODY = 4, LEAST_INDENT = 2 };

typedef struct {
    const char *name;
    unsigned relation;
    bool is_unsigned;
} BranchName;

static const BranchName branch_names[] = {
    {"BEQ", WHEN_EQUAL, false},   {"BNE", WHEN_LESS | WHEN_GREATER, false},
    {"BZS", WHEN_EQUAL, false},   {"BZR", WHEN_LESS | WHEN_GREATER, false},
    {"BLT", WHEN_LESS, false},    {"BLE", WHEN_LESS | WHEN_EQUAL, false},
    {"BGT", WHEN_GREATER, false}, {"BGE", WHEN_GREATER | WHEN_EQUAL, false},
    {"BLTU", WHEN_LESS, true},    {"BLEU", WHEN_LESS | WHEN_EQUAL, true},
    {"BGTU", WHEN_GREATER, true}, {"BGEU", WHEN_GREATER | WHEN_EQUAL, true},
};

/* A test, the branch just after it, and the comment on one of them. */
typedef struct {
    Instruction test, branch;
    SmalLine test_line, branch_line, commented_line;
    const BranchName *name;
    Conditions conditions;
} CommentedBranch;

typedef enum { SENSE_UNKNOWN, BRANCHES_IF_TRUE, BRANCHES_IF_FALSE } Sense;

typedef enum { AGREES, DIFFERS_WHEN_EQUAL, IS_OPPOSITE } Agreement;

typedef struct {
    Agreement agreement;
    Comparison comparison;
    unsigned right_relation; /* that the branch should have; 0 if that is not known */
} Mismatch;

/* ---- The code ---- */

static bool has_comment(const SmalLine *line) {
    return line->comment.start < line->comment.end;
}

static const BranchName *name_on_line(const SmalLine *line) {
    for (size_t i = 0; i < COUNT_OF(branch_names); i++) {
        if (has_operation(line, branch_names[i].name))
            return &branch_names[i];
    }
    return NULL;
}

static const char *name_for(unsigned relation, bool is_unsigned) {
    for (size_t i = 0; i < COUNT_OF(branch_names); i++) {
        if (branch_names[i].relation == relation && branch_names[i].is_unsigned == is_unsigned)
            return branch_names[i].name;
    }
    return NULL;
}

/* Two branches on the same flags may share one comment, so neither is judged. */
static bool read_branch(const Checker *checker, uint32_t address, CommentedBranch *code) {
    code->branch = machine_instruction_at(checker->machine, address);
    code->test = instruction_before(checker, address);
    Instruction next = machine_instruction_at(checker->machine, code->branch.operands.next);
    if (!(code->test.traits & SETS_FLAGS) || is_branch(&next) ||
        label_at(checker->lookup, address) || !is_written_by_itself(checker, &code->branch))
        return false;

    code->test_line = parsed_line_at(checker->lookup, code->test.address);
    code->branch_line = parsed_line_at(checker->lookup, address);
    code->commented_line = has_comment(&code->branch_line) ? code->branch_line : code->test_line;
    code->name = name_on_line(&code->branch_line);
    code->conditions = conditions_in_comment(&code->commented_line);
    return code->name && code->conditions.count > 0;
}

/* ---- Which comparison the test makes ---- */

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

/* Blanks do not matter, and nor does the case of a name. */
static bool is_same_text(const char *one, SmalExtent extent, const char *other,
                         SmalExtent other_extent) {
    bool is_quoted = one[extent.start] == '\'' || one[extent.start] == '"';
    for (size_t i = extent.start, j = other_extent.start;; i++, j++) {
        while (i < extent.end && is_blank(one[i]) && !is_quoted)
            i++;
        while (j < other_extent.end && is_blank(other[j]) && !is_quoted)
            j++;
        if (i == extent.end || j == other_extent.end)
            return i == extent.end && j == other_extent.end;

        bool is_alike = tolower((unsigned char)one[i]) == tolower((unsigned char)other[j]);
        if (is_quoted ? one[i] != other[j] : !is_alike)
            return false;
    }
}

static bool is_right_side(const CommentedBranch *code, const Comparison *comparison,
                          const char *text) {
    return is_same_text(code->commented_line.text, comparison->right, text,
                        (SmalExtent){0, strlen(text)});
}

static bool compares_with_zero(const CommentedBranch *code, const Comparison *comparison) {
    return is_right_side(code, comparison, "0") || is_right_side(code, comparison, "NULL") ||
           is_right_side(code, comparison, "NUL");
}

static bool has_any_operation(const SmalLine *line, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (has_operation(line, names[i]))
            return true;
    }
    return false;
}

/* Whether the test compares some value with just what is on the comparison's right.  A sum on the
 * left may have been worked into the choice of branch, unless the test itself makes it. */
static bool has_same_limit(const CommentedBranch *code, const Comparison *comparison) {
    static const char *const tests[] = {"TESTR",   "TEST",   "TESTS", "LOADCC",
                                        "LOADSCC", "MOVECC", "EXTB"};
    static const char *const sums[] = {"ADD", "SUB"};
    static const char *const steps[] = {"ADDSI", "ADDI"};

    const SmalLine *line = &code->test_line;
    bool is_sum = has_any_operation(line, sums, COUNT_OF(sums));
    if (comparison->steps_after || comparison->left_has_sum != is_sum)
        return false;
    if (has_operation(line, "CMPI"))
        return is_same_text(code->commented_line.text, comparison->right, line->text,
                            smal_line_last_operand(line));
    if (!compares_with_zero(code, comparison))
        return false;

    /* In `while (n > 0)`, n may be the count before its step or after it. */
    bool is_step_told = code->conditions.form == FORM_CLOSES_LOOP && has_comment(line) &&
                        has_comment(&code->branch_line);
    if (has_any_operation(line, steps, COUNT_OF(steps)))
        return comparison->steps_before || is_step_told;
    return is_sum || has_any_operation(line, tests, COUNT_OF(tests));
}

/* A register may well hold one more than a sum or a number in the comment, as an end does. */
static bool compares_same_variables(const CommentedBranch *code, const Comparison *comparison) {
    return has_operation(&code->test_line, "CMP") && !comparison->left_has_sum &&
           !comparison->right_has_sum && !comparison->has_number && !comparison->steps_after;
}

/* ---- Which way the comment sends the branch ---- */

/* The blanks after the semicolon. */
static size_t indent_of_comment(const SmalLine *line) {
    size_t at = line->comment.start + 1;
    while (at < line->comment.end && line->text[at] == ' ')
        at++;
    return at - line->comment.start;
}

/* The next comment is set further in, and no label comes first.  One on a line of its own may be a
 * `break` or a `return` that the branch itself does. */
static bool has_body_below(const Checker *checker, const CommentedBranch *code) {
    const SmalSpan *span = lookup_span(checker->lookup, code->branch.address);
    for (uint32_t below = 1; below <= MAX_LINES_TO_BODY; below++) {
        SmalLine line = parsed_line(checker->lookup, span->file, span->line + below);
        if (line.labels.start < line.labels.end || has_operation(&line, "BR"))
            return false;
        if (has_comment(&line))
            return line.form == SMAL_LINE_OPERATION &&
                   indent_of_comment(&line) >=
                       indent_of_comment(&code->commented_line) + LEAST_INDENT;
    }
    return false;
}

static bool has_else_between(const Checker *checker, uint32_t upper, uint32_t lower) {
    const SmalSpan *top = line_at(checker->lookup, upper), *end = line_at(checker->lookup, lower);
    if (!top || !end || top->file != end->file || end->line - top->line > MAX_LINES_TO_BODY)
        return false;

    for (uint32_t number = top->line; number <= end->line; number++) {
        SmalLine line = parsed_line(checker->lookup, top->file, number);
        if (has_text_in_either_case(line.text, line.comment, "else"))
            return true;
    }
    return false;
}

/* Of two arms, either may come first, unless the comments say which is the else part. */
static bool may_be_else_first(const Checker *checker, const CommentedBranch *code) {
    uint32_t target = code->branch.operands.value;
    Instruction end = instruction_before(checker, target);
    bool closes_loop = end.traits & FIXED_TARGET && end.operands.value <= code->branch.address;
    return end.traits & JUMPS && !is_call(&end) && !closes_loop &&
           !has_else_between(checker, end.address, target);
}

static Sense sense_of(const Checker *checker, const CommentedBranch *code) {
    bool goes_back = code->branch.operands.value <= code->branch.address;
    if (code->conditions.form == FORM_CLOSES_LOOP && goes_back)
        return BRANCHES_IF_TRUE;
    if (code->conditions.form == FORM_OPENS_BODY && !goes_back && has_body_below(checker, code) &&
        !may_be_else_first(checker, code))
        return BRANCHES_IF_FALSE;
    return SENSE_UNKNOWN;
}

/* ---- Whether they agree ---- */

static Mismatch judge_with_sense(const CommentedBranch *code, Sense sense) {
    const Comparison *comparison = &code->conditions.comparisons[0];
    unsigned actual = code->name->relation;
    unsigned wanted = comparison->relation ^ (sense == BRANCHES_IF_FALSE ? WHEN_ANY : 0);
    bool has_limit = has_same_limit(code, comparison);
    if ((!has_limit && !compares_same_variables(code, comparison)) ||
        is_order(actual) != is_order(wanted))
        return (Mismatch){.agreement = AGREES};

    /* Which of CMP's registers is the comment's left side is not known. */
    bool are_sides_known = has_limit || !is_order(wanted);
    if (are_sides_known && actual == (wanted ^ WHEN_ANY))
        return (Mismatch){IS_OPPOSITE, *comparison, wanted};
    if ((actual ^ wanted) & WHEN_EQUAL)
        return (Mismatch){DIFFERS_WHEN_EQUAL, *comparison, are_sides_known ? wanted : 0};
    return (Mismatch){.agreement = AGREES};
}

/* Of several comparisons with the same limit, any one may be the test's. */
static Mismatch judge_without_sense(const CommentedBranch *code) {
    unsigned actual = code->name->relation;
    Mismatch mismatch = {.agreement = AGREES};
    for (size_t i = 0; i < code->conditions.count; i++) {
        const Comparison *comparison = &code->conditions.comparisons[i];
        if (!has_same_limit(code, comparison))
            continue;

        unsigned said = comparison->relation;
        if (!is_order(said) || !is_order(actual) || actual == said || actual == (said ^ WHEN_ANY))
            return (Mismatch){.agreement = AGREES};
        mismatch = (Mismatch){DIFFERS_WHEN_EQUAL, *comparison, actual ^ WHEN_EQUAL};
    }
    return mismatch;
}

static Mismatch judge(const Checker *checker, const CommentedBranch *code) {
    Sense sense = sense_of(checker, code);
    return sense == SENSE_UNKNOWN ? judge_without_sense(code) : judge_with_sense(code, sense);
}

static void warn(Checker *checker, const CommentedBranch *code, const Mismatch *mismatch) {
    SmalExtent left = mismatch->comparison.left, right = mismatch->comparison.right;
    Phrase said =
        phrase_of("%.*s", (int)(right.end - left.start), code->commented_line.text + left.start);
    const char *fault = mismatch->agreement == IS_OPPOSITE
                            ? "goes the opposite way"
                            : "goes the other way when the two are equal, as they now are";
    const char *mend = name_for(mismatch->right_relation, code->name->is_unsigned);

    give_warning(checker, CHECK_COMMENT_MISMATCH,
                 remark(code->branch.address,
                        "the comment says `%s`, but %s %s; %s %s, or mend the comment", said.text,
                        code->name->name, fault, mend ? "write" : "change",
                        mend ? mend : "the branch"));
}

void check_commented_branch(Checker *checker) {
    const MachineState *state = &checker->machine->state;
    if (!(machine_psw(state) & PSW_Z))
        return;

    CommentedBranch code;
    checker->code_marks[state->pc / 2] &= ~(CodeMarks)DIFFERS_FROM_COMMENT;
    if (is_misled(checker) || !read_branch(checker, state->pc, &code))
        return;

    Mismatch mismatch = judge(checker, &code);
    if (mismatch.agreement != AGREES)
        warn(checker, &code, &mismatch);
}

void inspect_comment_of_branch(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    uint32_t address = inspection->instruction.address;
    CommentedBranch code;
    if (!is_check_on(checker, CHECK_COMMENT_MISMATCH) || !is_branch(&inspection->instruction) ||
        !read_branch(checker, address, &code))
        return;

    Mismatch mismatch = judge(checker, &code);
    if (mismatch.agreement == IS_OPPOSITE) {
        warn(checker, &code, &mismatch);
    } else if (mismatch.agreement == DIFFERS_WHEN_EQUAL) {
        checker->code_marks[address / 2] |= DIFFERS_FROM_COMMENT;
        check_commented_branch(checker);
    }
}
