/* Whose name is whose: the linker with a small monitor and library of its own. */
#include "smal/link.h"
#include "tests/support/testing.h"

#include <string.h>

#define COMMON(name, size)                                                                         \
    "IF\\DEF(S" name ")\n S" name "=#" size "\nENDIF\nIF\\DEF(R" name ")\n R" name                 \
    "=C\n C=C+S" name "\n CT=.\n .=C\n .=CT\nENDIF\n"
#define INPUT(path, text)                                                                          \
    { path, text, sizeof(text) - 1, NULL }

static const SmalLinkInput monitor =
    INPUT("monitor", "R=.\n" COMMON("OWN", "0004")
                         COMMON("SEED", "0004") ".=#00000000\nW RGO\nW RFREE\nW ROWN\n"
                                                ".= R\nRSHOW=#00000020\nRSEED= RSEED\n");
static const SmalLinkInput library[] = {
    INPUT("low", "R=.\nW RSHOW\nRLOW= R\n"),
    INPUT("spare", "R=.\nW#DEADDEAD\nRSPARE= R\n"),
    INPUT("high", "R=.\nW RLOW\nRHIGH= R\n"),
};
static const SmalLinkInput shelved = INPUT("shelved", "R=.\nW RSHOW\nRPULL= R\nRSHOW= R\n");

static const SmalLinkInput *open_library(void *times_opened, size_t *count) {
    ++*(int *)times_opened;
    *count = COUNT_OF(library);
    return library;
}

static SmalFileStatus read_shelved(void *context, const char *name, SmalFile *file) {
    (void)context;
    *file = (SmalFile){.text = shelved.text, .size = shelved.size};
    return strcmp(name, shelved.path) == 0 ? SMAL_FILE_READ : SMAL_FILE_MISSING;
}

static void fail_on_report(void *context, const SmalDiagnostic *diagnostic) {
    (void)context;
    fail_msg("%s", diagnostic->message);
}

/* Checks the words of the image, given in hex in the order of linking. */
static void check_link(const char *first, const char *second, const char *words, int opened) {
    SmalLinkInput inputs[] = {{"first", first, strlen(first), NULL},
                              {"second", second, strlen(second), NULL}};
    int times_opened = 0;
    SmalLinkOptions options = {.inputs = inputs,
                               .input_count = COUNT_OF(inputs),
                               .monitor = &monitor,
                               .layout = {0x100, 0x800, 0x900, "FREE", "LIMIT", "GO"},
                               .entry_is_optional = true,
                               .files.read_path = read_shelved,
                               .open_library = open_library,
                               .report = fail_on_report,
                               .context = &times_opened};
    SmalLinkResult result;
    assert_true(smal_link(&options, &result));
    const char *found = "";
    for (const char *at = result.image.text; (at = strstr(at, "W#")); at++) {
        int zeros = (int)strspn(at + 2, "0");
        zeros -= zeros == 8;
        found = text_of("%s%s%.*s", found, *found ? " " : "", 8 - zeros, at + 2 + zeros);
    }
    assert_string_equal(found, words);
    assert_int_equal(result.lacks_entry, words[0] == '0');
    assert_int_equal(times_opened, opened);
    smal_link_result_free(&result);
}

static void the_monitor_gets_the_entry_and_free_memory(void **state) {
    (void)state;
    check_link("R=.\nW RSHOW\nW RLIMIT\n", "R=.\nW RFREE\nRGO= R\n", "108 808 800 20 900 808", 0);
}

static void the_start_address_stands_in_for_the_entry(void **state) {
    (void)state;
    check_link("R=.\nS#00000004+RLATER\n", "R=.\nW#00000001\nRLATER= R\n", "104 808 800 1", 0);
    check_link("R=.\nS#00000004+R\n", "R=.\nRGO=#00000200\n", "200 808 800", 0);
    check_link("R=.\nW#00000001\n", " S #123\n", "123 808 800 1", 0);
    check_link("R=.\n", "R=.\n", "0 808 800", 0);
}

static void a_users_export_wins_for_all_the_users_modules(void **state) {
    (void)state;
    check_link("R=.\nW RSHOW\nW RFREE\nW RLIMIT\nW ROWN\n",
               "R=.\nRSHOW=#00000001\nRFREE=#00000002\nRLIMIT=#00000003\nROWN=#00000004\n"
               "RFREE__SYSTEM=#00000005\n",
               "0 808 800 1 2 3 4", 0);
}

static void exports_may_have_the_control_programs_names(void **state) {
    (void)state;
    check_link("R=.\nW RR\nW RC\nW RCT\n", "R=.\nRR=#00000001\nRC=#00000002\nRCT=#00000003\n",
               "0 808 800 1 2 3", 0);
}

static void only_exported_storage_is_shared_and_only_if_it_fits(void **state) {
    (void)state;
    check_link("R=.\n" COMMON("SEED", "0004") "W RSEED\n", "R=.\n", "0 808 800 804", 0);
    check_link("R=.\n" COMMON("SEED", "0008") "W RSEED\n", "R=.\n", "0 810 800 808", 0);
    check_link("R=.\n" COMMON("OWN", "0004") "W ROWN\n", "R=.\n" COMMON("SHOW", "0004") "W RSHOW\n",
               "0 810 800 808 80C", 0);
}

static void library_modules_come_on_demand(void **state) {
    (void)state;
    check_link("R=.\nW RHIGH\n", "R=.\n", "0 808 800 104 108 20", 1);
    check_link("R=.\nW RHIGH\n", "R=.\nRHIGH=#00000001\n", "0 808 800 1", 0);
    check_link("R=.\nW RHIGH\n", "RHIGH=#55\n", "0 808 800 55", 0);
}

static void the_library_goes_on_calling_the_system(void **state) {
    (void)state;
    check_link("R=.\nW RHIGH\nW RLOW\n", "R=.\nRLOW=#00000001\nRSHOW=#00000002\n",
               "0 808 800 108 1 10C 20", 1);
}

static void modules_of_a_control_file_are_the_users(void **state) {
    (void)state;
    const char *shelf = " IF FWD(RPULL)\n USE \"shelved\"\n ENDIF\n";
    check_link("R=.\nW RSHOW\nW RPULL\n", shelf, "0 808 800 108 108 108", 0);
    check_link("R=.\nW RSHOW\n", shelf, "0 808 800 20", 0);
}

static void an_object_is_seen_to_be_cut_off(void **state) {
    (void)state;
    const char *object = "R=.\nW#00000001\n" COMMON("X", "0004") "H#0001\n";
    const char *block = strstr(object, "IF"), *after = strstr(object, "H#");
    for (size_t size = strlen("R=.\n"); size <= strlen(object); size++) {
        const char *end = object + size;
        bool is_whole = (end[-1] == '\n' || *end == '\n') && (end <= block || end >= after - 1);
        assert_int_equal(smal_examine_object(object, size).defect == NULL, is_whole);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_monitor_gets_the_entry_and_free_memory),
        SCRATCH_TEST(the_start_address_stands_in_for_the_entry),
        SCRATCH_TEST(a_users_export_wins_for_all_the_users_modules),
        SCRATCH_TEST(exports_may_have_the_control_programs_names),
        SCRATCH_TEST(only_exported_storage_is_shared_and_only_if_it_fits),
        SCRATCH_TEST(library_modules_come_on_demand),
        SCRATCH_TEST(the_library_goes_on_calling_the_system),
        SCRATCH_TEST(modules_of_a_control_file_are_the_users),
        SCRATCH_TEST(an_object_is_seen_to_be_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
