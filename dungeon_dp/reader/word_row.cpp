#include "dungeon_dp/reader/word_row.hpp"

#include <bit>
#include <cstdlib>
#include <cstring>

#include "dungeon_dp/reader/chunk.hpp"

namespace cave {
namespace {

using Word = std::uint64_t;

Word word_at(const char* text) {
    Word word = 0;
    std::memcpy(&word, text, sizeof word);
    return word;
}

/// Which of 64 bytes are `wanted`.
Mask bytes_equal(const char* text, char wanted) {
    constexpr Word ones = 0x0101010101010101;
    Mask mask = 0;
#pragma GCC unroll 8
    for (int at = 0; at < 64; at += 8) {
        const Word differences = word_at(text + at) ^ ones * static_cast<Word>(wanted);
        const Word top_bits = (((differences & 0x7F * ones) + 0x7F * ones) | differences) & 0x80 * ones;
        mask |= top_bits * 0x0002040810204081 >> 56 << at;  // the product lines the eight up in its top byte
    }
    return ~mask;
}

/// For each length, the bytes of a word that come before a spelling so long. All, if it does not fit.
constexpr auto bytes_before = [] {
    std::array<Word, 128> masks{};
    for (std::size_t size = 0; size < masks.size(); ++size)
        masks[size] = size == 8 ? 0 : ~Word{0} >> (size < 8 ? 8 * size : 0);
    return masks;
}();

/// The gain of the text between two separators, or `infinite` if it is not one number or rock.
Hp gain_of(std::string_view text) {
    while (text.starts_with(' ') || text.starts_with('\t')) text.remove_prefix(1);
    const Hp value = as_integer(text).value_or(infinite);
    if (std::abs(value) <= max_value) return value;
    return as_mark(text) == 'X' ? rock : infinite;
}

}  // namespace

bool WordReader::read(std::string_view line, std::size_t columns, Row& row) {
    constexpr int hash_bits = 15;
    if (line.size() + 1 < 2 * columns || std::endian::native != std::endian::little) return false;
    known_.resize(1 << hash_bits);
    Known* const table = known_.data();
    row.gains.resize(columns + 32);  // a long row overshoots by a chunk at most
    row.entrance = row.exit = std::nullopt;
    Hp* cells = row.gains.data();
    const Hp* const cells_end = cells + columns;

    Chunks chunks(line);
    Mask before = ~Mask{0};
    Hp signs = 0;
    std::ptrdiff_t start = -1;  // of the cell's gap, from the chunk's first byte
    for (std::size_t place = 0; place <= line.size(); place += 64, start -= 64) {
        if (start < -64 || cells > cells_end) return false;
        const char* const text = chunks.at(place);
        const Mask separators = bytes_equal(text, chunks.separator());
        for (Mask ends = separators & ~after(separators, before); ends != 0; ends &= ends - 1) {
            const std::ptrdiff_t end = std::countr_zero(ends);
            const auto size = static_cast<std::size_t>(end - start);
            const Word spelling = word_at(text + end - 8) | bytes_before[size];
            Known& known = table[spelling * 0x9E3779B97F4A7C15 >> (64 - hash_bits)];
            Hp gain = known.gain;
            if (known.spelling != spelling) [[unlikely]] {
                gain = gain_of({line.data() + place + (start + 1), size - 1});
                if (gain == infinite) return false;
                if (size <= 8) known = {spelling, gain};
            }
            *cells++ = gain;
            signs |= gain + max_value;  // only rock stays negative
            start = end;
        }
        before = separators;
    }
    row.has_rock = signs < 0;
    row.gains.resize(columns);
    return cells == cells_end;
}

}  // namespace cave
