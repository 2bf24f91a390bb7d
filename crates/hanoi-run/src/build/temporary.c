/* The C library's own make their files in /tmp, where a confined program may not. */
#include <stdio.h>

static char *fresh_name(char *name) {
    static unsigned count;
    sprintf(name, ".tmp%u", __sync_fetch_and_add(&count, 1));
    return name;
}

__attribute__((weak)) char *tmpnam(char name[L_tmpnam]) {
    static char last[L_tmpnam];
    return fresh_name(name ? name : last);
}

__attribute__((weak)) FILE *tmpfile(void) {
    char name[L_tmpnam];
    FILE *file = fopen(fresh_name(name), "w+b");
    remove(name);
    return file;
}
