// The cave, in C: writes to resultado.txt the path to F, by moves up and left, that leaves the most HP.
// Compile and run: gcc -O2 -std=c99 dungeon_dp.c -o cave && ./cave [--start border] CAVE
//
// The method is bottom-up dynamic programming. Let best(r, c) be the most HP with which the hero can
// stand on cell (r, c), and 0 for dead. A cell is entered from below or from the right, or is the start:
//
//     arrival    = max(best(r + 1, c), best(r, c + 1), the starting HP if (r, c) is a start)
//     best(r, c) = arrival + gain(r, c) if both that and arrival are above 0, and 0 otherwise
//
// More HP never closes a way, so the most is all that a cell needs to keep. The table is filled from the
// bottom right, and the answer is best at F. O(rows × columns) time and memory.

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEAD = 0, NOWHERE = -1, MAX_VALUE = 1000000000, FAILURE = 1, BAD_INPUT = 2 };

typedef long long Hp;

typedef struct {
    int row, column;
} Cell;

typedef struct {
    int rows, columns;
    Hp hp;
    Cell entrance, exit;  // if the entrance's row is NOWHERE, every border cell but F is a start
    Hp* gains;            // what entering each cell adds to the HP, row after row
} Cave;

static void require(bool holds, int status, const char* fault) {
    if (holds) return;
    fprintf(stderr, "%s\n", fault);
    exit(status);
}

static void* resized(void* array, size_t bytes) {
    array = realloc(array, bytes);
    require(array != NULL, FAILURE, "out of memory");
    return array;
}

static Hp larger(Hp a, Hp b) {
    return a > b ? a : b;
}

static size_t index_of(const Cave* cave, int r, int c) {
    return (size_t)r * (size_t)cave->columns + (size_t)c;
}

// The base case: below the last row and right of the last column, nobody is alive.
static Hp best_at(const Cave* cave, const Hp* best, int r, int c) {
    return r < cave->rows && c < cave->columns ? best[index_of(cave, r, c)] : DEAD;
}

static Hp hp_at_start(const Cave* cave, int r, int c) {
    const Cell entrance = cave->entrance;
    if (entrance.row != NOWHERE) return r == entrance.row && c == entrance.column ? cave->hp : DEAD;
    const bool on_border = r == 0 || c == 0 || r == cave->rows - 1 || c == cave->columns - 1;
    return on_border && !(r == cave->exit.row && c == cave->exit.column) ? cave->hp : DEAD;
}

static Hp* best_table(const Cave* cave) {
    Hp* best = resized(NULL, (size_t)cave->rows * (size_t)cave->columns * sizeof(Hp));
    for (int r = cave->rows - 1; r >= 0; --r) {
        for (int c = cave->columns - 1; c >= 0; --c) {
            const Hp neighbour = larger(best_at(cave, best, r + 1, c), best_at(cave, best, r, c + 1));
            const Hp arrival = larger(neighbour, hp_at_start(cave, r, c));
            const Hp after = arrival + cave->gains[index_of(cave, r, c)];
            best[index_of(cave, r, c)] = arrival > 0 && after > 0 ? after : DEAD;
        }
    }
    return best;
}

// Walks back from F, asking each cell which of the three ways gave its arrival, then writes start to F.
static void write_path(const Cave* cave, const Hp* best, FILE* result) {
    Cell* path = resized(NULL, ((size_t)cave->rows + (size_t)cave->columns) * sizeof(Cell));
    int last = 0;
    path[0] = cave->exit;
    while (true) {
        const int r = path[last].row;
        const int c = path[last].column;
        const Hp arrival = best_at(cave, best, r, c) - cave->gains[index_of(cave, r, c)];
        const bool from_below = arrival == best_at(cave, best, r + 1, c);
        if (!from_below && arrival == hp_at_start(cave, r, c)) break;
        path[++last] = from_below ? (Cell){r + 1, c} : (Cell){r, c + 1};
    }
    for (; last >= 0; --last) fprintf(result, "%d %d\n", path[last].row, path[last].column);
    free(path);
}

typedef struct {
    FILE* file;
    const char* name;
    int line;
    char word[32];  // the last one read
} Reader;

static void expect(const Reader* reader, bool holds, const char* fault) {
    if (holds) return;
    fprintf(stderr, "%s:%d: %s\n", reader->name, reader->line, fault);
    exit(BAD_INPUT);
}

// Skips blanks, and returns the character that comes next without taking it.
static int peek(Reader* reader) {
    int next = getc(reader->file);
    while (next != '\n' && isspace(next)) next = getc(reader->file);
    expect(reader, !ferror(reader->file), "cannot read");
    return ungetc(next, reader->file);
}

static void end_line(Reader* reader, const char* fault_if_more) {
    expect(reader, peek(reader) == '\n' || peek(reader) == EOF, fault_if_more);
    while (peek(reader) == '\n') {
        getc(reader->file);
        ++reader->line;
    }
}

static const char* read_word(Reader* reader, const char* fault_if_none) {
    expect(reader, peek(reader) != '\n', fault_if_none);
    int length = 0;
    const int words = fscanf(reader->file, "%31s%n", reader->word, &length);
    expect(reader, words == 1, fault_if_none);
    expect(reader, length < 31, "a word is too long; put blanks between the cells");
    expect(reader, strlen(reader->word) == (size_t)length, "a zero byte; save the file as UTF-8");
    return reader->word;
}

static int number(const Reader* reader, const char* word) {
    char* end = NULL;
    const Hp value = strtoll(word, &end, 10);
    expect(reader, *end == '\0' && -MAX_VALUE <= value && value <= MAX_VALUE,
           "expected whole numbers from -10^9 to 10^9, or the cells I and F");
    return (int)value;
}

static Hp read_cell(Reader* reader, Cave* cave, Cell cell) {
    const char* word = read_word(reader, "fewer cells than the header says");
    const bool is_rock = strcmp(word, "X") == 0 || strcmp(word, "x") == 0 || strcmp(word, "#") == 0;
    expect(reader, !is_rock, "rock (X or #) is not in the course's format; the C++ programs read it");
    if (strcmp(word, "I") != 0 && strcmp(word, "F") != 0) return number(reader, word);
    Cell* mark = word[0] == 'I' ? &cave->entrance : &cave->exit;
    expect(reader, mark->row == NOWHERE, word[0] == 'I' ? "a second I" : "a second F");
    *mark = cell;
    return 0;
}

// A cave that has its size and HP, and no cells yet.
static Cave read_header(Reader* reader) {
    const char* bad_header = "expected 'rows columns HP', with at least one row and one column";
    Cave cave = {.entrance.row = NOWHERE, .exit.row = NOWHERE};
    if (peek(reader) == 0xEF) {  // Notepad may open a file with a mark of three bytes
        for (const char* mark = "\xEF\xBB\xBF"; *mark != '\0'; ++mark)
            expect(reader, getc(reader->file) == (unsigned char)*mark, bad_header);
    }
    if (peek(reader) == '\n') end_line(reader, bad_header);
    cave.rows = number(reader, read_word(reader, bad_header));
    cave.columns = number(reader, read_word(reader, bad_header));
    cave.hp = number(reader, read_word(reader, bad_header));
    expect(reader, cave.rows > 0 && cave.columns > 0, bad_header);
    end_line(reader, bad_header);
    return cave;
}

static Cave read_cave(Reader* reader) {
    Cave cave = read_header(reader);
    size_t room = 0;  // grows with the cells read, since a header may promise more than there is
    for (int r = 0; r < cave.rows; ++r) {
        for (int c = 0; c < cave.columns; ++c) {
            if (index_of(&cave, r, c) == room) {
                room = 2 * room + 1;
                cave.gains = resized(cave.gains, room * sizeof(Hp));
            }
            cave.gains[index_of(&cave, r, c)] = read_cell(reader, &cave, (Cell){r, c});
        }
        end_line(reader, "more cells than the header says");
    }
    expect(reader, peek(reader) == EOF, "more rows than the header says");
    expect(reader, cave.exit.row != NOWHERE, "the cave has no exit F");
    return cave;
}

static void print_summary(Hp hp_left) {
    if (hp_left == DEAD) {
        puts("Impossible");
    } else {
        printf("HP left: %lld\n", hp_left);
    }
    require(fflush(stdout) == 0, FAILURE, "cannot write to standard output");
}

static void write_result(const Cave* cave, const Hp* best, Hp hp_left) {
    FILE* result = fopen("resultado.txt", "wb");
    require(result != NULL, FAILURE, "cannot write resultado.txt");
    if (hp_left == DEAD) {
        fputs("imposs\xC3\xADvel\n", result);  // UTF-8, whatever the compiler's charset
    } else {
        write_path(cave, best, result);
    }
    require(!ferror(result) && fclose(result) == 0, FAILURE, "cannot write resultado.txt");
}

int main(int argc, char** argv) {
    const bool border = argc == 4 && strcmp(argv[1], "--start") == 0 && strcmp(argv[2], "border") == 0;
    require((argc == 2 && argv[1][0] != '-') || border, BAD_INPUT, "usage: [--start border] CAVE");
    Reader reader = {.file = fopen(argv[argc - 1], "rb"), .name = argv[argc - 1], .line = 1};
    expect(&reader, reader.file != NULL, "cannot open");
    expect(&reader, strstr(reader.name, "resultado.txt") == NULL, "named like the result; rename it");
    Cave cave = read_cave(&reader);
    fclose(reader.file);
    if (border) cave.entrance.row = NOWHERE;

    Hp* best = best_table(&cave);
    const Hp hp_left = best_at(&cave, best, cave.exit.row, cave.exit.column);
    print_summary(hp_left);
    write_result(&cave, best, hp_left);
    free(best);
    free(cave.gains);
    return 0;
}
