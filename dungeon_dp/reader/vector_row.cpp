// Two passes, with no branch that depends on a cell. cut_cells() finds where each cell ends, and puts the
// 8 bytes before that, its "word", where its gain will be. convert_cells() turns the words into gains.

#include "dungeon_dp/reader/vector_row.hpp"

#include <array>
#include <cstdint>
#include <cstring>

#include "dungeon_dp/reader/chunk.hpp"

// GCC for Windows does not align the stack for 32-byte vectors.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32) && !defined(CAVE_PORTABLE)
#include <immintrin.h>

#define CAVE_AVX2 __attribute__((target("avx2,bmi,popcnt")))

namespace cave {
namespace {

using Bytes = std::uint8_t __attribute__((vector_size(32)));
using Words = std::uint64_t __attribute__((vector_size(32)));

struct Kinds {
    Mask gap = 0;
    Mask separator = 0;
    Mask digit = 0;
    Mask sign = 0;
    Mask rock = 0;
};

template <typename Comparison>
CAVE_AVX2 Mask mask_of(Comparison result) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(result)));
}

CAVE_AVX2 Kinds classify(const char* text, std::uint8_t separator) {
    Kinds kinds;
#pragma GCC unroll 2
    for (const int half : {0, 32}) {
        Bytes bytes;
        std::memcpy(&bytes, text + half, sizeof bytes);
        kinds.gap |= mask_of((bytes == ' ') | (bytes == '\t') | (bytes == separator)) << half;
        kinds.separator |= mask_of(bytes == separator) << half;
        kinds.digit |= mask_of(bytes - '0' <= 9) << half;
        kinds.sign |= mask_of((bytes == '-') | (bytes == '+')) << half;
        kinds.rock |= mask_of(((bytes | 0x20) == 'x') | (bytes == '#')) << half;
    }
    return kinds;
}

/// At most four cells end within 8 bytes. For each pattern of ends, the shuffle that turns those bytes and
/// the 8 before them into a word for each cell: the 8 bytes before its end, backwards.
alignas(32) constexpr auto cell_shuffles = [] {
    std::array<std::array<std::uint8_t, 32>, 256> shuffles{};
    for (unsigned ends = 0; ends < shuffles.size(); ++ends) {
        shuffles[ends].fill(0x80);  // a spare word is zeroed, or it might pass for a long number
        std::size_t place = 0;
        for (unsigned end = 0; end < 8 && place < 32; ++end) {
            if ((ends >> end & 1) == 0) continue;
            for (unsigned back = 0; back < 8; ++back) {
                shuffles[ends][place++] = static_cast<std::uint8_t>(end + 7 - back);
            }
        }
    }
    return shuffles;
}();

/// Checks the line's form, and puts each cell's word of text in that cell's place.
CAVE_AVX2 bool cut_cells(std::string_view line, std::size_t columns, Row& row) {
    Chunks chunks(line);
    const Mask may_repeat = is_delimiter(chunks.separator()) ? 0 : ~Mask{0};
    Hp* cells = row.gains.data();
    const Hp* const cells_end = cells + columns;
    Kinds before{.gap = ~Mask{0}};
    Mask faults = 0;
    Mask rocks = 0;
    for (std::size_t place = 0; place <= line.size() && cells <= cells_end; place += 64) {
        const char* const at = chunks.at(place);
        const Kinds is = classify(at, static_cast<std::uint8_t>(chunks.separator()));
        const Mask after_gap = after(is.gap, before.gap);
        const Mask ends = is.gap & ~after_gap;
        // A sign or rock opens a cell; a digit follows a sign; rock stands alone; the separator ends each
        // cell.
        faults |= ~(is.gap | is.digit | ((is.sign | is.rock) & after_gap));
        faults |= (after(is.sign, before.sign) & ~is.digit) | (after(is.rock, before.rock) & ~is.gap);
        faults |= (ends & ~is.separator) | (is.separator & ~ends & ~may_repeat);
        rocks |= is.rock;
        before = is;

#pragma GCC unroll 8
        for (int byte = 0; byte < 64; byte += 8) {
            const auto pattern = static_cast<std::uint8_t>(ends >> byte);
            const __m256i window =
                _mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i*>(at + byte - 8)));
            const __m256i shuffle =
                _mm256_load_si256(reinterpret_cast<const __m256i*>(&cell_shuffles[pattern]));
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(cells), _mm256_shuffle_epi8(window, shuffle));
            cells += _mm_popcnt_u64(pattern);
        }
    }
    row.has_rock = rocks != 0;
    return faults == 0 && cells == cells_end;
}

/// Turns each cell's word of text into its gain, four cells at a time. False if a number is too long.
CAVE_AVX2 bool convert_cells(Hp* cells, std::size_t columns, bool has_rock) {
    Words longest{};
#pragma GCC unroll 4
    for (std::size_t column = 0; column < columns; column += 4) {
        auto* const place = reinterpret_cast<__m256i*>(cells + column);
        const auto text = reinterpret_cast<Bytes>(_mm256_loadu_si256(place));
        const Bytes digits = text - '0';  // units first
        const auto is_digit = reinterpret_cast<Words>(digits <= 9);
        const Words number = is_digit & ~(is_digit + 1);  // the bytes below the first that is no digit
        longest |= number;

        // Each step joins two neighbours: digits into pairs, pairs into fours, fours into the number.
        const auto ones = reinterpret_cast<__m256i>(reinterpret_cast<Words>(digits) & number);
        const __m256i pairs = _mm256_maddubs_epi16(ones, _mm256_set1_epi16(10 << 8 | 1));
        const __m256i fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1));
        const __m256i size =
            _mm256_madd_epi16(fours | _mm256_srli_epi64(fours, 16), _mm256_set1_epi64x(10'000 << 16 | 1));

        // A comparison gives all ones or all zeros, and so this is size or -size, without a branch.
        const __m256i positive = (reinterpret_cast<Words>(text == '-') & (number + 1)) == 0;
        __m256i gains = positive - (size ^ positive);
        if (has_rock) gains |= (number == 0) & rock;
        _mm256_storeu_si256(place, gains);
    }
    return _mm256_movemask_pd(reinterpret_cast<__m256d>(longest)) == 0;
}

}  // namespace

bool has_vector_reader() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
}

bool read_vector_row(std::string_view line, std::size_t columns, Row& row) {
    constexpr std::size_t margin = 72;  // the loops write past the row's end, never further than this
    if (line.size() + 1 < 2 * columns || !has_vector_reader()) return false;
    row.gains.resize(columns + margin);
    row.entrance = row.exit = std::nullopt;
    const bool read = cut_cells(line, columns, row) && convert_cells(row.gains.data(), columns, row.has_rock);
    row.gains.resize(columns);
    return read;
}

}  // namespace cave

#else

namespace cave {

bool has_vector_reader() {
    return false;
}

bool read_vector_row(std::string_view /*line*/, std::size_t /*columns*/, Row& /*row*/) {
    return false;
}

}  // namespace cave

#endif
