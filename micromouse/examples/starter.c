// A mouse to start from. It searches depth first, then walks the way that it found back and forth.
//     cc -O2 -std=c99 micromouse/examples/starter.c -o build/starter
//     build/referee tournament --games 20 --mouse build/starter --costs
#include <stdio.h>
#include <stdlib.h>

// The mouse may start anywhere in a maze of up to SIDE cells each way, and calls its first heading north.
enum { SIDE = 1000 };
static const int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1};  // north, east, south, west
static char seen[2 * SIDE + 1][2 * SIDE + 1];
static int way[SIDE * SIDE];  // the direction of each step from the start
static int heading;

static int ask(char command) {
    int reply;
    printf("%c\n", command);
    fflush(stdout);  // or the judge never sees it
    if (scanf("%d", &reply) != 1) exit(1);
    return reply;
}

// Replies 0 for a wall, 1 for a step and 2 for the goal.
static int walk(int direction) {
    for (; heading != direction; heading = (heading + 1) % 4) ask('r');
    return ask('w');
}

// Returns the length of the way to the goal, or 0 with the mouse back in this cell.
static int search(int row, int column, int steps) {
    const int entered = heading;
    seen[row][column] = 1;
    for (int turns = 0; turns < 4; ++turns) {
        const int direction = way[steps] = (entered + turns) % 4;
        if (seen[row + down[direction]][column + across[direction]]) continue;
        const int reply = walk(direction);
        if (reply == 0) continue;
        const int length =
            reply == 2 ? steps + 1 : search(row + down[direction], column + across[direction], steps + 1);
        if (length > 0) return length;
        walk((direction + 2) % 4);
    }
    return 0;
}

int main(void) {
    const int length = search(SIDE, SIDE, 0);
    for (int step = length - 1; step >= 0; --step) walk((way[step] + 2) % 4);
    for (int step = 0; step < length; ++step) walk(way[step]);
    return 0;
}
