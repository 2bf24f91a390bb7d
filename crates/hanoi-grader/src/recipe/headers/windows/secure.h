/* Visual C++'s scanf_s takes a size after each pointer for %c, %s and %[. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static int hanoi_scanf_s(const char *format, ...) {
    void *to[12] = {0};
    const char *at = format;
    int count = 0;
    va_list rest;
    va_start(rest, format);
    while (count < 12 && (at = strchr(at, '%')) != NULL) {
        const int stored = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlLz");
        if (stored) to[count++] = va_arg(rest, void *);
        if (stored && strchr("cs[", *at)) (void)va_arg(rest, unsigned);
        if (*at) ++at;
    }
    va_end(rest);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9],
                 to[10], to[11]);
}

#define scanf_s hanoi_scanf_s
#define printf_s printf
