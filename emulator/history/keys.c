#include "history/keys.h"

typedef struct {
    uint64_t time, earlier_count, source_position;
} Typing;

void keys_add(Keys *keys, const char *bytes, size_t count) {
    if (count > 0)
        spool_append(&keys->bytes, bytes, count);
}

void keys_type(Keys *keys, uint64_t time, const char *bytes, size_t count) {
    spool_append(&keys->typings, &(Typing){time, keys->bytes.size, keys->source_position},
                 sizeof(Typing));
    keys_add(keys, bytes, count);
}

void keys_forget(Keys *keys, uint64_t time, uint64_t delivered) {
    spool_truncate(&keys->deliveries, delivered * sizeof(uint64_t));
    for (Typing last; keys->typings.size > 0;) {
        spool_read(&keys->typings, keys->typings.size - sizeof last, &last, sizeof last);
        if (last.time < time)
            return;
        spool_truncate(&keys->bytes, last.earlier_count);
        keys->source_position = last.source_position;
        spool_truncate(&keys->typings, keys->typings.size - sizeof last);
    }
}

static bool source_has(KeySource *source, uint64_t position) {
    if (position >= source->log.size && !feof(source->stream) && !ferror(source->stream)) {
        int byte = fgetc(source->stream);
        if (byte != EOF)
            spool_append(&source->log, &(char){(char)byte}, 1);
    }
    return position < source->log.size;
}

bool keys_has(Keys *keys, uint64_t number) {
    if (number >= keys->bytes.size && keys->source &&
        source_has(keys->source, keys->source_position)) {
        char key;
        spool_read(&keys->source->log, keys->source_position++, &key, 1);
        keys_add(keys, &key, 1);
    }
    return number < keys->bytes.size;
}

uint8_t keys_get(Keys *keys, uint64_t number) {
    uint8_t key;
    spool_read(&keys->bytes, number, &key, 1);
    return key;
}

void keys_log_delivery(Keys *keys, Delivery delivery) {
    uint64_t entry = delivery.time << 1 | delivery.by_poll;
    spool_append(&keys->deliveries, &entry, sizeof entry);
}

bool keys_find_delivery(Keys *keys, uint64_t number, Delivery *delivery) {
    uint64_t entry;
    if (number >= keys->deliveries.size / sizeof entry)
        return false;
    spool_read(&keys->deliveries, number * sizeof entry, &entry, sizeof entry);
    *delivery = (Delivery){entry >> 1, entry & 1};
    return true;
}

void keys_free(Keys *keys) {
    spool_free(&keys->bytes);
    spool_free(&keys->deliveries);
    spool_free(&keys->typings);
}
