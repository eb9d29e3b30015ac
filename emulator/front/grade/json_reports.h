/* The two formats of `hawk test` that are JSON.  reports.h is the way to them. */
#ifndef FRONT_GRADE_JSON_REPORTS_H
#define FRONT_GRADE_JSON_REPORTS_H

#include "front/grade/grading.h"

void print_json_report(FILE *stream, const Grading *grading);
void print_gradescope_report(FILE *stream, const Grading *grading);

#endif
