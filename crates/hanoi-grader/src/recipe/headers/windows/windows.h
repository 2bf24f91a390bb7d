/* What a first program takes from Windows: pauses and the console's settings, which do nothing. */
#ifndef HANOI_WINDOWS_H
#define HANOI_WINDOWS_H
#include <stdlib.h>
#include <string.h>
#define Sleep(milliseconds) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#endif
