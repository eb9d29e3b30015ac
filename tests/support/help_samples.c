#include "tests/support/help_samples.h"

#include <ctype.h>
#include <string.h>

const HelpForm *sample_form(const FormSample *sample) {
    return &sample->topic.forms[sample->form_index];
}

static bool is_wanted(const FormSample *sample) {
    const HelpTopic *topic = &sample->topic;
    if (sample->form_index >= help_form_count(topic) || strcmp(topic->name, "CALL") == 0)
        return false;
    return topic->kind == HELP_INSTRUCTION || sample_form(sample)->operands[0];
}

static int32_t usual_value(const HelpOperand *operand, size_t position) {
    if (operand->kind == HELP_REGISTER)
        return 3 + (int32_t)position;
    if (operand->kind == HELP_LABEL)
        return 40;
    if (strcmp(operand->name, "exception") == 0)
        return SAMPLE_WORD;
    if (operand->kind == HELP_ANYTHING)
        return 4;
    return operand->low < -8 ? -100 : 2;
}

/* Goes on to the first form that is wanted, from the present one. */
static void settle(FormSample *sample) {
    for (; sample->topic_index < help_topic_count(); sample->topic_index++) {
        sample->topic = help_topic(sample->topic_index);
        if (is_wanted(sample)) {
            const HelpOperand *const *operands = sample_form(sample)->operands;
            for (size_t i = 0; operands[i]; i++)
                sample->values[i] = usual_value(operands[i], i);
            return;
        }
        sample->form_index = 0;
    }
    sample->is_past_the_end = true;
}

FormSample first_sample(void) {
    FormSample sample = {0};
    settle(&sample);
    return sample;
}

void next_sample(FormSample *sample) {
    sample->form_index++;
    settle(sample);
}

static const char *word_for(const FormSample *sample, const char *word) {
    const HelpOperand *const *operands = sample_form(sample)->operands;
    for (size_t i = 0; operands[i]; i++) {
        if (strcmp(operands[i]->name, word) != 0)
            continue;

        int32_t value = sample->values[i];
        if (operands[i]->kind == HELP_LABEL || strcmp(word, "handler") == 0)
            return text_of("(HERE+(%d))", value);
        if (operands[i]->kind == HELP_REGISTER)
            return text_of("(R0+(%d))", value);
        return text_of("(%d)", value);
    }
    return word;
}

const char *with_operands(const FormSample *sample, const char *text) {
    Capture result;
    FILE *stream = capture_start(&result);

    while (*text) {
        size_t length = 1;
        if (islower((unsigned char)*text))
            length = strspn(text, "abcdefghijklmnopqrstuvwxyz12");
        fputs(word_for(sample, text_of("%.*s", (int)length, text)), stream);
        text += length;
    }
    return keep(capture_finish(&result));
}

const char *sample_line(const FormSample *sample) {
    HelpForm form = *sample_form(sample);
    form.syntax = NULL;
    return with_operands(sample, help_form_text(&sample->topic, &form).text);
}

const char *sample_source(const FormSample *sample, const char *lines) {
    const char *header = sample->topic.header ? sample->topic.header : "hawk.h";
    const char *second_use = strcmp(header, "hawk.h") == 0 ? "" : text_of("USE '%s'", header);
    return text_of("USE 'hawk.h'\n%s\n. = %d\nLIL R1,#102\nCOSET R1,COSTAT\nCOSET R9,2\n"
                   "BITTST R3,0\nNOP\nHERE:\n%s\nAFTER:\n",
                   second_use, SAMPLE_ORIGIN, lines);
}

static const char *replaced(const char *text, const char *old, const char *new) {
    const char *found = strstr(text, old);
    if (!found)
        return text;
    return text_of("%.*s%s%s", (int)(found - text), text, new,
                   replaced(found + strlen(old), old, new));
}

const char *expression_of_claim(const char *claim) {
    claim = replaced(claim, " = ", " == ");
    claim = replaced(claim, " or ", " || ");
    claim = replaced(claim, " and ", " && ");
    return replaced(claim, ", ", " && ");
}
