/* The keyboard's queue, which loses nothing, and the log of when each key left it.
 * Keys are numbered from 0 in the order typed.  A zeroed Keys is empty. */
#ifndef DEBUG_KEYS_H
#define DEBUG_KEYS_H

#include "host/spool.h"

#include <stdbool.h>

typedef struct {
    uint64_t time;
    bool by_poll; /* by the load of the status at that time, and not between instructions */
} Delivery;

typedef struct {
    Spool bytes;
    Spool deliveries;
    FILE *source; /* if not null, read a byte at a time when the queue is empty */
} Keys;

void keys_add(Keys *keys, const char *bytes, size_t count);

/* May wait for the source. */
bool keys_has(Keys *keys, uint64_t number);
uint8_t keys_get(Keys *keys, uint64_t number);

void keys_log_delivery(Keys *keys, Delivery delivery);
bool keys_find_delivery(Keys *keys, uint64_t number, Delivery *delivery);

void keys_free(Keys *keys);

#endif
