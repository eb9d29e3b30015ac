#include "history/keys.h"

/* How things stood just before the user typed something, so that it can be taken back. */
typedef struct {
    uint64_t time, earlier_count, source_position;
} Typing;

Keys keys_new(const SpoolStore *store) {
    return (Keys){.bytes.store = store, .deliveries.store = store, .typings.store = store};
}

void keys_free(Keys *keys) {
    spool_free(&keys->bytes);
    spool_free(&keys->deliveries);
    spool_free(&keys->typings);
}

void keys_add(Keys *keys, const char *bytes, size_t count) {
    if (count > 0)
        spool_append(&keys->bytes, bytes, count);
}

void keys_type(Keys *keys, uint64_t time, const char *bytes, size_t count) {
    Typing typing = {time, keys->bytes.size, keys->source_position};
    spool_append(&keys->typings, &typing, sizeof typing);
    keys_add(keys, bytes, count);
}

void keys_forget(Keys *keys, uint64_t time, uint64_t delivered) {
    spool_truncate(&keys->deliveries, delivered * sizeof(uint64_t));

    while (keys->typings.size > 0) {
        Typing last;
        uint64_t position = keys->typings.size - sizeof last;
        spool_read(&keys->typings, position, &last, sizeof last);
        if (last.time < time)
            return;

        spool_truncate(&keys->bytes, last.earlier_count);
        keys->source_position = last.source_position;
        spool_truncate(&keys->typings, position);
    }
}

static void take_from_source(Keys *keys) {
    int byte = input_log_at(keys->source, keys->source_position);
    if (byte == END_OF_INPUT)
        return;

    char key = (char)byte;
    keys_add(keys, &key, 1);
    keys->source_position++;
}

bool keys_has(Keys *keys, uint64_t number) {
    if (number >= keys->bytes.size && keys->source)
        take_from_source(keys);
    return number < keys->bytes.size;
}

uint8_t keys_get(const Keys *keys, uint64_t number) {
    uint8_t key;
    spool_read(&keys->bytes, number, &key, 1);
    return key;
}

/* A delivery is packed into one word, with `by_poll` in the lowest bit. */
void keys_log_delivery(Keys *keys, Delivery delivery) {
    uint64_t entry = delivery.time << 1 | delivery.by_poll;
    spool_append(&keys->deliveries, &entry, sizeof entry);
}

bool keys_find_delivery(const Keys *keys, uint64_t number, Delivery *delivery) {
    uint64_t entry;
    if (number >= keys->deliveries.size / sizeof entry)
        return false;

    spool_read(&keys->deliveries, number * sizeof entry, &entry, sizeof entry);
    *delivery = (Delivery){entry >> 1, entry & 1};
    return true;
}
