#include "debugger/job.h"

#include "base/numbers.h"

/* rule = [ ">=" | ">" | "==" | "=" | "%" ] count */
bool read_hit_rule(const char *text, HitRule *rule, Phrase *error) {
    const char *sign = text + strspn(text, " \t");
    size_t length = strspn(sign, "<>=%");
    const char *rest = sign + length + strspn(sign + length, " \t");

    uint64_t count = 0;
    bool is_count = read_number(&rest, 0, &count);
    *error = phrase_of("a hit count is a number from 1 up, alone or after >=, >, == or %%");
    if (!is_count || rest[strspn(rest, " \t")] != '\0')
        return false;

    if (length == 1 && *sign == '>') {
        *rule = (HitRule){.passed_at_first = count};
        return true;
    }

    if (count == 0 || length > 2)
        return false;
    if (strncmp(sign, ">=", length) == 0)
        *rule = (HitRule){.passed_at_first = count - 1};
    else if (strncmp(sign, "==", length) == 0)
        *rule = (HitRule){count - 1, .passed_between = FOREVER};
    else if (length == 1 && *sign == '%')
        *rule = (HitRule){count - 1, .passed_between = count - 1};
    else
        return false;
    return true;
}
