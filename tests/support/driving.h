/* Drives the core in this process, with a host that is only memory.
 *
 *     static void stops_there(void **state) {
 *         Debugger *debugger = start_program("hanoi.a", standard_setup());
 *         Stop stop = move(debugger, (Motion){MOTION_STEP, .count = 10});
 *     }
 *     ... CORE_TEST(stops_there) ...
 *
 * The host starts with the files of tests/unit/programs/ and programs/examples/, by their names
 * from those folders.  It and the debuggers are freed at the end of the test. */
#ifndef SUPPORT_DRIVING_H
#define SUPPORT_DRIVING_H

#include "tests/support/memory_host.h"
#include "tests/support/testing.h"

/* The working directory is an empty one, and must still be so at the end. */
#define CORE_TEST(test) cmocka_unit_test_setup_teardown(test, core_enter, core_leave)
int core_enter(void **state);
int core_leave(void **state);

MemoryHost *test_host(void);

/* The setup's paths are replaced by that one.  The second also builds it and powers on. */
Debugger *debugger_for(const char *path, Setup setup);
Debugger *start_program(const char *path, Setup setup);

/* Frees them all now, for a test that makes many. */
void destroy_debuggers(void);

/* With no limit on the budget.  A program that is idle must stop. */
Stop move(Debugger *debugger, Motion motion);

uint32_t value_of(const Debugger *debugger, const char *expression);

/* Fails unless both machines are at the same time, in the same state.  `what` is for the message.
 */
void assert_same_machines(const Debugger *one, const Debugger *other, const char *what);

/* Puts a seeded program in the host as random.a.  It has traps, interrupts, the FPU and code that
 * rewrites itself, needs no monitor, and never ends. */
void put_random_program(uint64_t *seed);

#endif
