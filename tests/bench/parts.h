/* The parts of the benchmark.  Each works in the scratch folder, checks every result that it times,
 * and prints one table or paragraph of docs/performance.md. */
#ifndef BENCH_PARTS_H
#define BENCH_PARTS_H

/* observers.c */
void bench_observers(void); /* watchpoints, breakpoints, the profile and coverage */

/* growth.c */
void bench_growth(void);    /* ten times the input */
void bench_recursion(void); /* the memory that an endless one takes */

/* tools.c */
void bench_tools(void);   /* the assembler, the grader and starting up */
void bench_history(void); /* going backwards after a long run */

/* editing.c */
void bench_editing(void); /* from a change to its diagnostics, in the language server */

/* class.c */
void bench_class(void); /* 2,000 students, from a zip */

/* cliffs.c */
void bench_cliffs(void); /* the emulator, on the programs that are hardest for it */

/* speed.c */
void bench_speed(void); /* the emulator, on each workload */
void bench_others(
    const char *self); /* beside C, qemu-user and SPIM; `self` is this program's path */

#endif
