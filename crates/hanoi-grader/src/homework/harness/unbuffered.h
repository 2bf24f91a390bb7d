/* What a program has printed then outlives it, even if it is killed. */
#include <stdio.h>

__attribute__((constructor)) static void hanoi_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

/* From version 13, GCC would stop a C++ function that ends without its `return`. */
#if __GNUC__ >= 13 && !defined(__clang__)
#pragma GCC optimize("no-unreachable-traps")
#endif
