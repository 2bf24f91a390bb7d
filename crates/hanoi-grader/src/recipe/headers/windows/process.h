/* On Windows this is where `system` and `exit` are declared. */
#include <stdlib.h>
