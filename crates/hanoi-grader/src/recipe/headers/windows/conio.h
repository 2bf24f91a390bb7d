/* The keyboard of a Windows console, as standard input. */
#ifndef HANOI_CONIO_H
#define HANOI_CONIO_H
#include <stdio.h>
#define getch() getchar()
#define getche() getchar()
#define _getch() getchar()
#define _getche() getchar()
#define kbhit() 1
#define _kbhit() 1
#define clrscr() ((void)0)
#endif
