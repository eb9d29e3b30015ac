#include "program/monitor.h"

#include "machine/loader.h"

_Static_assert((int)MONITOR_END < (int)ROM_SIZE, "programs share the ROM with the monitor");
