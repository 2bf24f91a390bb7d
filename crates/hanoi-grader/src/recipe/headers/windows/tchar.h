/* The names with which Visual Studio starts a project. */
#define _tmain main
#define _TCHAR char
#define _T(text) text
