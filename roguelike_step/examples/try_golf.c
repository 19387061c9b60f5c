/* Tries one case on a golf entry: on golf.cpp as C++, on golf.c as C89, and on golf.s with -DGOLF_S. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#if defined GOLF_S
void f(int* g) __asm__("f"); /* its name in golf.s, which is compiled with this file */
#elif defined __cplusplus
#include <ios> /* so that the entry's own #import adds nothing in the middle of a declaration */
const auto f =
#include "../golf.cpp"
    ;
#else
#include "../golf.c"
#endif

static int is_case(const char* digit, const char* grid) {
    return strlen(digit) == 1 && strchr("123456789", digit[0]) && strlen(grid) == 9 &&
           strspn(grid, "v~") == 4 && grid[4] == 'w' && strspn(grid + 5, "v~") == 4;
}

int main(int argc, char** argv) {
    int g[10];
    int cell;
    if (argc != 3 || !is_case(argv[1], argv[2])) {
        fputs("usage: try_golf 3 '~vvvw~~v~'   (a phone's digit; v floor, ~ wall, w player)\n", stderr);
        return 2;
    }
    g[0] = argv[1][0] - '0';
    for (cell = 1; cell <= 9; ++cell) g[cell] = argv[2][cell - 1];

    srand((unsigned)(time(NULL) + clock())); /* without a seed, every run draws the same numbers */
    f(g);

    for (cell = 1; cell <= 9; ++cell) printf(cell % 3 == 0 ? "%c\n" : "%c", g[cell]);
    return 0;
}
