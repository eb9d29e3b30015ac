#include "checks/findings.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

const char *const check_names[] = {
#define X(id, name) name,
    CHECKS(X)
#undef X
};

CheckSet check_named(const char *name, size_t length) {
    for (unsigned i = 0; i < CHECK_COUNT; i++) {
        if (strlen(check_names[i]) == length && strncmp(check_names[i], name, length) == 0)
            return ONLY_CHECK(i);
    }
    return 0;
}

static void free_finding(Finding *finding) {
    free(finding->cause.message);
    for (size_t i = 0; i < MAX_FINDING_NOTES; i++)
        free(finding->notes[i].message);
    free((CallFrame *)finding->backtrace.frames);
}

void findings_truncate(Findings *findings, uint64_t time) {
    while (findings->count > 0 && findings->items[findings->count - 1].time > time) {
        findings->count--;
        free_finding(&findings->items[findings->count]);
    }
    findings->shown_count = (size_t)lesser(findings->shown_count, findings->count);

    while (findings->notice_count > 0 &&
           findings->notices[findings->notice_count - 1].time > time) {
        findings->notice_count--;
        free(findings->notices[findings->notice_count].remark.message);
    }

    while (findings->warning_count > 0 &&
           findings->warnings[findings->warning_count - 1].time > time) {
        findings->warning_count--;
        free(findings->warnings[findings->warning_count].remark.message);
    }
}

bool findings_have_news(const Findings *findings) {
    for (size_t i = 0; i < findings->notice_count; i++) {
        if (!findings->notices[i].is_shown)
            return true;
    }
    for (size_t i = 0; i < findings->warning_count; i++) {
        if (!findings->warnings[i].is_shown)
            return true;
    }
    return findings->shown_count < findings->count;
}

void findings_mark_unshown(Findings *findings) {
    findings->shown_count = 0;
    for (size_t i = 0; i < findings->notice_count; i++)
        findings->notices[i].is_shown = false;
    for (size_t i = 0; i < findings->warning_count; i++)
        findings->warnings[i].is_shown = false;
}

void findings_free(Findings *findings) {
    findings_truncate(findings, 0);
    for (size_t i = 0; i < findings->notice_count; i++)
        free(findings->notices[i].remark.message);
    for (size_t i = 0; i < findings->warning_count; i++)
        free(findings->warnings[i].remark.message);
    free(findings->warnings);
    free(findings->items);
    *findings = (Findings){0};
}
