/* Each form that the help gives of an instruction or a directive, with operands chosen for it.
 *
 *     FOR_EACH_FORM(sample) {
 *         sample.values[0] = 0;
 *         assemble_text(sample_source(&sample, sample_line(&sample)));
 *     }
 *
 * The texts last until the end of the test. */
#ifndef SUPPORT_HELP_SAMPLES_H
#define SUPPORT_HELP_SAMPLES_H

#include "tests/support/driving.h"

/* The source is in RAM.  Its first lines turn the FPU on and load it from R9. */
enum { SAMPLE_ORIGIN = 0x18000, SAMPLE_ADDRESS = SAMPLE_ORIGIN + 12, SAMPLE_WORD = 0x11000 };

typedef struct {
    HelpTopic topic;
    size_t topic_index, form_index;
    int32_t values[MAX_HELP_OPERANDS]; /* a register's number, a number, or a label's distance */
    bool is_past_the_end;
} FormSample;

/* It leaves out CALL, which needs other headers, and the directives that take no list of values. */
#define FOR_EACH_FORM(sample)                                                                      \
    for (FormSample sample = first_sample(); !(sample).is_past_the_end; next_sample(&(sample)))

FormSample first_sample(void);
void next_sample(FormSample *sample);

const HelpForm *sample_form(const FormSample *sample);

/* The text, with each operand's name replaced by its value. */
const char *with_operands(const FormSample *sample, const char *text);
const char *sample_line(const FormSample *sample);

/* A whole source, in which the lines are at SAMPLE_ADDRESS and are followed by the label AFTER. */
const char *sample_source(const FormSample *sample, const char *lines);

/* Turns a claim such as "Z = 1 or N != V" or "R3 = 9, C = 0" into the debugger's language. */
const char *expression_of_claim(const char *claim);

#endif
