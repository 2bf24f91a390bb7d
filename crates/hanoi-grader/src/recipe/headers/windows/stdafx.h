/* The precompiled header of a new project in Visual Studio. */
#include <stdio.h>
#include <tchar.h>
