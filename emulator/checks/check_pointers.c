/* Null pointers, and stores to ROM.  Such a store traps, and the program may have a handler for
 * that.  So the refused store is only noted, and is reported if the trap turns out to be fatal. */
#include "checks/shadow.h"

static bool is_through_null(const Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    if (!checker->session->exits.is_present || step->address >= NULL_REACH ||
        instruction->operands.b == 0)
        return false;

    /* The Sparrowhawk's monitor reads its own low words. */
    bool is_monitors = is_system_code(checker, instruction->address);
    return value_before(checker, step, instruction->operands.b) == 0 &&
           (!is_monitors || step->address < 4);
}

static void report_null(Checker *checker, const Step *step, uint32_t site, const char *access) {
    Finding *finding = new_finding(checker, step, CHECK_NULL_POINTER, site);
    if (finding)
        finding->cause = remark(
            site, "this %s through a null pointer; set the pointer first, or test it for NULL",
            access);
}

/* A pointer that is undefined has had its finding at this step. */
void check_null_load(Checker *checker, const Step *step) {
    if (checker->undefined_use_time != checker->time && is_through_null(checker, step))
        report_null(checker, step, user_site(checker, step), "loads");
}

/* Address 0 is also EXIT, so only a pointer that came from RAM is taken to be null by mistake. */
void check_null_call(Checker *checker, const Step *step) {
    const ShadowCall *call = checker->call;
    uint32_t site = step->instruction->address;
    if (step->instruction->operands.b != 1 || is_tainted(checker, 1) ||
        is_system_code(checker, site))
        return;

    if (call->link_source == LINK_FROM_LOAD && call->link_load_address >= ROM_SIZE)
        report_null(checker, step, site, "calls");
}

void note_refused_store(Checker *checker, const Step *step) {
    RefusedStore *store = &checker->refused_store;
    *store = (RefusedStore){.site = NOWHERE};
    if (!(step->events & EVENT_TRAP) || step->access == ACCESS_NONE || step->access == ACCESS_FETCH)
        return;

    unsigned base = step->instruction->operands.b;
    if (step->address >= ROM_SIZE) {
        if (base == 2 && is_on_monitors_stack(checker, checker->machine->state.r[2]))
            report_stack_overflow(checker, step);
    } else if (!is_tainted(checker, base)) {
        *store =
            (RefusedStore){user_site(checker, step), step->address, is_through_null(checker, step),
                           *step->instruction, shadow_depth(checker)};
    }
}

void report_refused_store(Checker *checker) {
    const RefusedStore *store = &checker->refused_store;
    if (store->site == NOWHERE || checker->calls + store->depth > checker->call)
        return;

    Step step = {.instruction = &store->instruction};
    checker->call = checker->calls + store->depth;
    if (store->is_through_null) {
        report_null(checker, &step, store->site, "stores");
        return;
    }

    Finding *finding = new_finding(checker, &step, CHECK_ROM_STORE, store->site);
    if (finding)
        finding->cause = remark(store->site,
                                "this stores to %s, which is in ROM with the code; a variable "
                                "belongs in a COMMON block or on the stack",
                                name_address(checker->lookup, store->address).text);
}
