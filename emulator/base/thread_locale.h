/* Changing the locale of one thread, for a moment. */
#ifndef BASE_THREAD_LOCALE_H
#define BASE_THREAD_LOCALE_H

#include <locale.h>

/* Returns the one to go back to.  With none, it only asks.  NetBSD has no way to do this, so text
 * past ASCII is there measured and converted in the process's own locale. */
static inline locale_t use_locale(locale_t locale) {
#ifdef __NetBSD__
    return locale;
#else
    return uselocale(locale);
#endif
}

#endif
