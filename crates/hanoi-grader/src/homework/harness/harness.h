/* Read before a homework in C or C++. trace.rs describes the marks. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Inline, so that an unoptimized build spends no time on those that it does not call. */
#define HANOI_OWN __attribute__((unused)) static __inline__

static int hanoi_depth, hanoi_calls;

/* A stream of its own leaves stdout free to be wide. */
HANOI_OWN void hanoi_mark(int is_wanted, const char *format, ...) {
    static FILE *marks;
    va_list values;
    if (!is_wanted || (!marks && (marks = fdopen(1, "w")) == NULL)) return;
    va_start(values, format);
    fputs("\036\036", marks);
    vfprintf(marks, format, values);
    fputs("\037", marks);
    fflush(marks);
    va_end(values);
}

HANOI_OWN int hanoi_height(void) {
    const char *given = getenv("HANOI_N");
    return given ? atoi(given) : 0;
}

HANOI_OWN int hanoi_started(int line, long own) {
    const int disks = hanoi_height() ? hanoi_height() : (int)own;
    hanoi_mark(1, "s%d %d", line, disks);
    /* A tall tower's calls would not all be reported, so the first few will do. */
    if (disks > 6 && hanoi_calls < 248) hanoi_calls = 248;
    return disks;
}

#define hanoi_watched() (hanoi_calls <= 256)
#define hanoi_top(line, disks) hanoi_started(line, (long)(disks))
#define hanoi_at(line, disks) (hanoi_mark(hanoi_watched(), "c%d", line), (disks))

HANOI_OWN void hanoi_enter(int function) {
    if (++hanoi_depth > 300) {
        hanoi_mark(1, "!");
        exit(1);
    }
    hanoi_calls += hanoi_watched();
    hanoi_mark(hanoi_watched(), "(%d", function);
}

HANOI_OWN void hanoi_leave(const int *frame) {
    (void)frame;
    --hanoi_depth;
    hanoi_mark(hanoi_watched(), ")");
}

#define HANOI_FRAME const int hanoi_frame __attribute__((cleanup(hanoi_leave), unused))

HANOI_OWN void hanoi_show_number(long number) { hanoi_mark(hanoi_watched(), "=%ld", number); }

HANOI_OWN void hanoi_show_letter(char letter) {
    hanoi_mark(hanoi_watched(), letter > ' ' && letter <= '~' ? "=%c" : "=%d", letter);
}

HANOI_OWN void hanoi_show_place(const void *place) { hanoi_mark(hanoi_watched(), "=@%p", place); }

/* A character that was passed for a string is no address. */
HANOI_OWN void hanoi_show_text(const char *text) {
    hanoi_mark(hanoi_watched(), "=%.32s", (size_t)text > 0xffff ? text : "");
}

#ifdef __cplusplus
#define HANOI_SHOW(type, how) \
    static inline void hanoi_shown(type value, int) { hanoi_show_##how(value); }
HANOI_SHOW(int, number)
HANOI_SHOW(unsigned, number)
HANOI_SHOW(short, number)
HANOI_SHOW(long, number)
HANOI_SHOW(unsigned long, number)
HANOI_SHOW(long long, number)
HANOI_SHOW(char, letter)
HANOI_SHOW(char *, text)
HANOI_SHOW(const char *, text)
template <class T> void hanoi_shown(T *pointer, int) { hanoi_show_place(pointer); }
template <class T> void hanoi_shown(const T &other, ...) { hanoi_show_place(&other); }
template <class T> void hanoi_shown(const T &text, int, typename T::traits_type * = 0) {
    hanoi_mark(hanoi_watched(), "=%.32s", (const void *)text.c_str());
}
#define hanoi_show(value) hanoi_shown(value, 0)

/* What a function returns is its moves, if that is a list of strings or of pairs. */
template <class T> void hanoi_item(const T &text, typename T::traits_type *) { puts(text.c_str()); }
template <class T> void hanoi_item(const T &pair, typename T::first_type *) {
    printf(sizeof pair.first == 1 ? "%c %c\n" : "%d %d\n", (int)pair.first, (int)pair.second);
}
template <class T> void hanoi_item(const T &, ...) {}
template <class T> void hanoi_items(const T &list, typename T::const_iterator *) {
    hanoi_mark(1, "r");
    for (typename T::const_iterator it = list.begin(); it != list.end(); ++it) hanoi_item(*it, 0);
}
template <class T> void hanoi_items(const T &, ...) {}
#define hanoi_print(result) hanoi_items(result, 0)
#else
/* Every branch of _Generic must compile for every type, so each gets the value's address. */
HANOI_OWN void hanoi_shown(char kind, const void *value) {
    if (kind == 'c') hanoi_show_letter(*(const char *)value);
    if (kind == 'i') hanoi_show_number(*(const int *)value);
    if (kind == 'h') hanoi_show_number(*(const short *)value);
    if (kind == 'l') hanoi_show_number(*(const long *)value);
    if (kind == 's') hanoi_show_text(*(const char *const *)value);
    if (kind == 'p') hanoi_show_place(*(const void *const *)value);
    if (kind == 'o') hanoi_show_place(value);
}
#define hanoi_show(value)                                                                      \
    hanoi_shown(_Generic((value), char: 'c', int: 'i', unsigned: 'i', short: 'h', long: 'l',   \
                         unsigned long: 'l', long long: 'l', char *: 's', const char *: 's',   \
                         default: sizeof(value) == sizeof(void *) ? 'p' : 'o'),                \
                &(value))
#endif
