/* The names of the rules, and keeping and printing what they find. */
#include "language/style/rules.h"

#include "report/diagnostics.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_STYLE_FINDINGS = 1000, MAX_QUOTED_BYTES = 4096 };

const char *const style_rule_names[STYLE_RULE_COUNT] = {
    [STYLE_MISSING_TITLE] = "missing-title",
    [STYLE_LONG_LINE] = "long-line",
    [STYLE_MIXED_TABS] = "mixed-tabs",
    [STYLE_RAGGED_COLUMNS] = "ragged-columns",
    [STYLE_UNCOMMENTED_ROUTINE] = "uncommented-routine",
    [STYLE_UNCOMMENTED_CODE] = "uncommented-code",
    [STYLE_BARE_OFFSET] = "bare-offset",
    [STYLE_UNUSED_LABEL] = "unused-label",
    [STYLE_UNUSED_IMPORT] = "unused-import",
    [STYLE_UNREACHABLE_CODE] = "unreachable-code",
};

/* ---- Names ---- */

static char *refuse_rule(const char *name, size_t length) {
    Capture capture;
    FILE *stream = capture_start(&capture);
    fprintf(stream, "there is no rule '%.*s'; the rules are", (int)length, name);
    for (StyleRule rule = 0; rule < STYLE_RULE_COUNT; rule++)
        fprintf(stream, "%s %s", rule > 0 ? "," : "", style_rule_names[rule]);
    return capture_finish(&capture);
}

/* list = name { "," name } */
char *style_read_rules(const char *list, unsigned *rules) {
    for (;;) {
        size_t length = strcspn(list, ",");
        StyleRule rule = 0;
        while (rule < STYLE_RULE_COUNT && !is_one_of(list, length, style_rule_names[rule]))
            rule++;
        if (rule == STYLE_RULE_COUNT)
            return refuse_rule(list, length);

        *rules |= STYLE_BIT(rule);
        if (list[length] == '\0')
            return NULL;
        list += length + 1;
    }
}

/* ---- Keeping ---- */

void add_style_notice(StyleFindings *findings, const char *path, const char *message) {
    for (size_t i = 0; i < findings->notice_count; i++) {
        const StyleNotice *notice = &findings->notices[i];
        if (strcmp(notice->path, path) == 0 && strcmp(notice->message, message) == 0)
            return;
    }
    APPEND(findings->notices, findings->notice_count,
           (StyleNotice){copy_text(path), copy_text(message)});
}

/* A file that is used twice is assembled twice. */
static bool is_repeat(const StyleFindings *findings, const StyleFinding *finding) {
    for (size_t i = 0; i < findings->count; i++) {
        const StyleFinding *kept = &findings->items[i];
        if (kept->rule == finding->rule && kept->line == finding->line &&
            kept->column == finding->column && strcmp(kept->path, finding->path) == 0)
            return true;
    }
    return false;
}

void add_style_finding(const StyleFile *file, StyleRule rule, const PlacedLine *line,
                       SmalExtent extent, const char *format, ...) {
    StyleFindings *findings = file->findings;
    if (!file->gets_findings || findings->left_out & STYLE_BIT(rule))
        return;
    if (findings->count == MAX_STYLE_FINDINGS) {
        add_style_notice(findings, file->path, "no more is shown after 1,000 findings");
        return;
    }

    StyleFinding finding = {.rule = rule, .path = copy_text(file->path), .line = 1};
    if (line) {
        finding.line = line_number(file, line);
        finding.column = (uint32_t)extent.start + 1;
        finding.length = (uint32_t)(extent.end - extent.start);
    }
    if (is_repeat(findings, &finding)) {
        free(finding.path);
        return;
    }

    if (line && line->syntax.size <= MAX_QUOTED_BYTES)
        finding.text = copy_prefix(line->syntax.text, line->syntax.size);

    va_list arguments;
    va_start(arguments, format);
    finding.message = format_text_list(format, arguments);
    va_end(arguments);
    APPEND(findings->items, findings->count, finding);
}

void style_findings_free(StyleFindings *findings) {
    for (size_t i = 0; i < findings->count; i++) {
        free(findings->items[i].message);
        free(findings->items[i].path);
        free(findings->items[i].text);
    }
    for (size_t i = 0; i < findings->notice_count; i++) {
        free(findings->notices[i].path);
        free(findings->notices[i].message);
    }

    free(findings->items);
    free(findings->notices);
    text_list_free(&findings->checked_paths);
    *findings = (StyleFindings){0};
}

/* ---- Printing ---- */

void print_style_finding(Output output, const StyleFinding *finding) {
    SmalPlace place = {.file = finding->path,
                       .line = finding->line,
                       .column = finding->column,
                       .length = finding->length,
                       .text = finding->text,
                       .text_size = finding->text ? strlen(finding->text) : 0};

    char *message = format_text("%s [%s]", finding->message, style_rule_names[finding->rule]);
    print_diagnostic(
        output, &(SmalDiagnostic){.severity = SMAL_WARNING, .message = message, .place = place});
    free(message);
}

void print_style_findings(Output output, const StyleFindings *findings) {
    for (size_t i = 0; i < findings->count; i++)
        print_style_finding(output, &findings->items[i]);

    for (size_t i = 0; i < findings->notice_count; i++) {
        const StyleNotice *notice = &findings->notices[i];
        print_diagnostic(output, &(SmalDiagnostic){.severity = SMAL_NOTE,
                                                   .message = notice->message,
                                                   .place.file = notice->path});
    }
}
