/* A first program includes this by habit, or to set its console's mode. */
#define _setmode(file, mode) ((void)0)
