/* What the tools know about the monitor, the Hawk code in programs/system. */
#ifndef PROGRAM_MONITOR_H
#define PROGRAM_MONITOR_H

/* The monitor has the addresses below this one, and a program's first module begins here. */
enum { MONITOR_END = 0x1000 };

#endif
