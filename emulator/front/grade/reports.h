/* The results of grading, in each format that `hawk test` offers.
 *
 *     const ReportFormat *format = find_report_format("csv");
 *     format->print(stdout, &grading);
 */
#ifndef FRONT_GRADE_REPORTS_H
#define FRONT_GRADE_REPORTS_H

#include "front/grade/grading.h"

#define REPORT_FORMAT_NAMES "text, tap, junit, csv, gradebook, json or gradescope"
#define POINTS_FORMAT "%.10g"

typedef struct {
    const char *name;
    void (*print)(FILE *stream, const Grading *grading);
    bool is_for_one; /* it can hold the results of only one submission */
} ReportFormat;

/* NULL if there is none of that name. */
const ReportFormat *find_report_format(const char *name);

/* The pieces of the text format that feedback has too. */
void print_case_line(FILE *stream, const Case *graded, const Verdict *verdict);
void print_prefixed_lines(FILE *stream, const char *prefix, const char *text);

#endif
