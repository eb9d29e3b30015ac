/* The keyboard's queue, which loses nothing, and the log of when each key left it.
 * Keys are numbered from 0 in the order typed. */
#ifndef HISTORY_KEYS_H
#define HISTORY_KEYS_H

#include "history/input_log.h"

typedef struct {
    uint64_t time;
    bool by_poll; /* by the load of the status at that time, and not between instructions */
} Delivery;

typedef struct {
    Spool bytes;
    Spool deliveries;
    Spool typings;    /* when the user added keys, and how many there were before */
    InputLog *source; /* if not null, gives a key whenever the queue is empty */
    uint64_t source_position;
} Keys;

/* An empty queue.  The store may be null. */
Keys keys_new(const SpoolStore *store);
void keys_free(Keys *keys);

/* Keys that are there from power-on, in every future. */
void keys_add(Keys *keys, const char *bytes, size_t count);

/* Keys that belong to the future that goes on from `time`. */
void keys_type(Keys *keys, uint64_t time, const char *bytes, size_t count);

/* Forgets the keys typed from `time` on, and all but the first `delivered` deliveries. */
void keys_forget(Keys *keys, uint64_t time, uint64_t delivered);

/* May wait for the source. */
bool keys_has(Keys *keys, uint64_t number);
uint8_t keys_get(const Keys *keys, uint64_t number);

void keys_log_delivery(Keys *keys, Delivery delivery);
bool keys_find_delivery(const Keys *keys, uint64_t number, Delivery *delivery);

#endif
