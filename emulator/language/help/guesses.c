/* What to offer for a name that has no help.  Nearest are the names that have it as a word, as
 * heap-overflow has "heap".  Then come those that are one slip of spelling away, those that hold it
 * anywhere, and those two slips away.  Another machine's instruction gets the assembler's hint. */
#include "language/help.h"

#include "program/hawk_advice.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

enum { FOR_A_WORD = 1, PER_SLIP = 2, FOR_A_PART = 3, SHORTEST_PART = 3, FAR = INT_MAX };

static bool holds(const char *name, const char *part) {
    for (; *name; name++) {
        if (strncasecmp(name, part, strlen(part)) == 0)
            return true;
    }
    return false;
}

/* As the assembler does, it allows one slip for each three characters, and two at most. */
static unsigned distance_between(const char *typed, const char *name) {
    if (holds(phrase_of("-%s-", name).text, phrase_of("-%s-", typed).text))
        return FOR_A_WORD;

    size_t length = strlen(typed);
    unsigned allowed = length < 6 ? (unsigned)length / 3 : 2;
    unsigned slips = smal_spelling_slips(typed, name, allowed);

    unsigned distance = slips <= allowed ? slips * PER_SLIP : FAR;
    if (distance > FOR_A_PART && length >= SHORTEST_PART && holds(name, typed))
        return FOR_A_PART;
    return distance;
}

void help_consider(HelpGuesses *guesses, const char *name) {
    unsigned distance = distance_between(guesses->typed, name);
    if (distance == FAR || distance > guesses->distance)
        return;

    if (distance < guesses->distance) {
        guesses->distance = distance;
        guesses->count = 0;
    }

    for (size_t i = 0; i < guesses->count; i++) {
        if (strcasecmp(guesses->names[i], name) == 0)
            return;
    }
    if (guesses->count < MAX_HELP_GUESSES)
        guesses->names[guesses->count++] = name;
}

HelpGuesses help_guess(const char *typed) {
    HelpGuesses guesses = {.typed = typed, .distance = FAR};
    for (size_t i = 0; i < help_topic_count(); i++) {
        HelpTopic topic = help_topic(i);
        help_consider(&guesses, topic.name);
        for (const char *const *alias = topic.aliases; *alias; alias++)
            help_consider(&guesses, *alias);
    }
    return guesses;
}

static const char *hint_for(const char *typed) {
    if (strchr(typed, ' '))
        return NULL;

    Phrase word = phrase_of(" %s ", typed);
    for (const SmalHint *hint = hawk_advice.hints; hint->names; hint++) {
        if (hint->is_operation && holds(hint->names, word.text))
            return hint->advice;
    }
    return NULL;
}

char *help_failure_text(const HelpGuesses *guesses) {
    const char *hint = hint_for(guesses->typed);
    if (hint)
        return format_text("the Hawk has no '%s'; %s", guesses->typed, hint);
    if (guesses->count == 0)
        return format_text("there is no help on '%s'; `hawk help` lists the names", guesses->typed);

    Capture text;
    FILE *stream = capture_start(&text);
    fprintf(stream, "there is no help on '%s'; did you mean %s", guesses->typed, guesses->names[0]);
    for (size_t i = 1; i < guesses->count; i++)
        fprintf(stream, "%s%s", i + 1 < guesses->count ? ", " : " or ", guesses->names[i]);
    fputc('?', stream);
    return capture_finish(&text);
}
