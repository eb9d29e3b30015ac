/* CMP R8,LIMIT, where CMPI was meant.  A register is only a number to the assembler, and a name may
 * stand for one.  So the name must not be defined from a register, and must be a number elsewhere.
 */
#include "checks/slips/slips.h"

#include "checks/source_text.h"

#include <string.h>

typedef struct {
    const char *name;
    uint32_t asker, module, definition;
    uint32_t site; /* of a line that takes it for a number, or NOWHERE */
} NumberSearch;

bool takes_number(const Instruction *instruction) {
    return instruction->effect == EFFECT_CONSTANT || instruction->effect == EFFECT_LEACC;
}

static void look_for_number(Checker *checker, const Instruction *instruction, void *context) {
    NumberSearch *search = context;
    uint32_t site = instruction->address;
    if (!takes_number(instruction) || search->site != NOWHERE || site == search->asker ||
        lookup_module(checker->lookup, site) != search->module)
        return;

    SmalLine line = parsed_line_at(checker->lookup, site);
    bool is_plain = has_operation(&line, "LIS") || has_operation(&line, "LIL") ||
                    has_operation(&line, "CMPI") || has_operation(&line, "ADDI");
    bool is_bit =
        memchr(line.text + line.operands.start, '<', line.operands.end - line.operands.start);
    if (is_plain && !is_bit && last_operand_has_name(&line, search->name) &&
        line_that_defines(checker->lookup, site, search->name) == search->definition)
        search->site = site;
}

uint32_t other_use_as_number(Checker *checker, uint32_t site, const char *name) {
    NumberSearch search = {name, site, lookup_module(checker->lookup, site),
                           line_that_defines(checker->lookup, site, name), NOWHERE};
    visit_instructions(checker, &search, look_for_number);
    return search.site;
}

/* The instruction that takes a number in place of this one's last register, or NULL. */
static const char *form_for_number(const SmalLine *line) {
    if (has_operation(line, "CMP"))
        return "CMPI";
    if (has_operation(line, "ADD"))
        return "ADDI";
    if (has_operation(line, "SUB"))
        return "ADDI, with a minus sign before it";
    return has_operation(line, "MOVE") ? "LIS" : NULL;
}

static void note_written_registers(Checker *checker, const Instruction *line, void *context) {
    (void)checker;
    *(unsigned *)context |= line->writes;
}

/* No line of the program gives it a value, so the name is no other name for it. */
static bool is_never_set(Checker *checker, unsigned number) {
    if (!is_tainted(checker, number) || number <= LAST_SCRATCH)
        return false;

    unsigned written = 0;
    visit_instructions(checker, &written, note_written_registers);
    return !(written >> number & 1);
}

void inspect_last_operand(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const Instruction *instruction = &inspection->instruction;
    if (instruction->effect != EFFECT_SUB && instruction->effect != EFFECT_ADD &&
        instruction->mnemonic != MNEMONIC_MOVE)
        return;
    if (checker->aliased_registers >> instruction->operands.b & 1)
        return;

    uint32_t site = instruction->address;
    SmalLine line = parsed_line_at(checker->lookup, site);
    const char *form = form_for_number(&line);
    Phrase name = name_in_last_operand(&line, false);
    bool is_register = strcmp(name.text, phrase_of("R%u", instruction->operands.b).text) == 0;
    if (!form || is_register || !last_operand_is_name(&line))
        return;

    uint32_t number = line_that_defines(checker->lookup, site, name.text);
    SmalLine definition =
        parsed_line(checker->lookup, line_at(checker->lookup, site)->file, number);
    if (number == 0 || name_in_last_operand(&definition, false).text[0] != '\0')
        return;

    uint32_t other_use = other_use_as_number(checker, site, name.text);
    if (other_use == NOWHERE && !is_never_set(checker, instruction->operands.b)) {
        checker->aliased_registers |= 1U << instruction->operands.b;
        return;
    }

    Finding *finding = new_slip(inspection, CHECK_REGISTER_MIXUP, site);
    if (!finding)
        return;

    finding->cause =
        remark(site, "this takes a register here, so %s means R%u; for the number, use %s%s",
               name.text, instruction->operands.b, form,
               other_use == NOWHERE ? ", and if the register was meant, set it first" : "");
    if (other_use != NOWHERE)
        finding->notes[0] = remark(other_use, "here %s is a number", name.text);
}
