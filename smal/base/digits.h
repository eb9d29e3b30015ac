/* Numbers as text, for the lines that are written once for each instruction.  printf would take
 * longer over those than the assembler takes over the instruction.
 *
 *     char line[2 * MAX_NUMBER_DIGITS + 1];
 *     char *end = put_decimal(line, size);
 *     *end++ = '#';
 *     end = put_hex(end, address);
 *
 * Each function returns the end of what it wrote, and adds no zero byte. */
#ifndef SMAL_BASE_DIGITS_H
#define SMAL_BASE_DIGITS_H

#include <stddef.h>
#include <stdint.h>

enum { MAX_NUMBER_DIGITS = 10 };

static inline size_t digits_needed(uint32_t number, uint32_t radix) {
    size_t count = 1;
    for (; number >= radix; number /= radix)
        count++;
    return count;
}

/* Writes the number's last `count` digits. */
static inline char *put_digits(char *out, uint32_t number, uint32_t radix, size_t count) {
    for (size_t i = count; i > 0; i--) {
        out[i - 1] = "0123456789ABCDEF"[number % radix];
        number /= radix;
    }
    return out + count;
}

static inline char *put_decimal(char *out, uint32_t number) {
    return put_digits(out, number, 10, digits_needed(number, 10));
}

static inline char *put_hex(char *out, uint32_t number) {
    return put_digits(out, number, 16, digits_needed(number, 16));
}

/* Writes two digits for each byte. */
static inline char *put_hex_bytes(char *out, uint32_t number, size_t bytes) {
    return put_digits(out, number, 16, 2 * bytes);
}

#endif
