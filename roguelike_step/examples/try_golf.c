/* Tries one case on a golf entry: on golf.cpp when compiled as C++, and on golf.c as C. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __cplusplus
#include <ios>
auto f =
#include "../golf.cpp"
    ;
#else
#include "../golf.c"
#endif

int main(int argc, char** argv) {
    int grid[9], at = 0;
    for (; argc == 3 && at < 9 && argv[2][at] && strchr(at == 4 ? "w" : "v#", argv[2][at]); ++at)
        grid[at] = argv[2][at];
    if (at < 9 || argv[2][9] || atoi(argv[1]) < 1 || atoi(argv[1]) > 9)
        return fputs("usage: try_golf 3 '#vvvw##v#'   (a phone's digit; v floor, # wall, w player)\n",
                     stderr),
               2;
    srand(time(0) + clock()); /* unseeded, a tie falls the same way on every run */
    f(grid, atoi(argv[1]));
    for (at = 0; at < 9; ++at) printf(at % 3 == 2 ? "%c\n" : "%c", grid[at]);
    return 0;
}
