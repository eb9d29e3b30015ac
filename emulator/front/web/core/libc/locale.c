/* This C library's iconv writes UTF-8 only in a locale that uses it.  In the "C" locale it takes
 * any character past ASCII for an error, and runs off the end of its output. */
#include <locale.h>

__attribute__((constructor)) static void use_utf8(void) {
    (void)setlocale(LC_CTYPE, "C.UTF-8");
}
