// The lines of a source, from some line down to the end or from the end up to that line, a block at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon_dp/reader/source.hpp"

namespace cave {

enum class Order { top_down, bottom_up };

/// What is wrong with a line. Whoever knows the line's number adds the place.
class BadLine : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws BadInput, as `file:line: cause`.
[[noreturn]] void refuse_line(const Source& source, std::int64_t line, const std::string& cause);

/// Where a line starts, and its number.
struct Place {
    std::int64_t offset = 0;
    std::int64_t line = 1;
};

class Lines {
public:
    /// The lines from `first` to the end. Reading them bottom up requires a source that is whole.
    Lines(Source& source, Place first, Order order);

    /// Moves to the next line that is not blank, or at first to the first. Throws BadLine past a limit.
    void next();

    /// The same, from a line that is not a row. There is a limit to those.
    void skip();

    bool at_end() const { return raw_.empty(); }

    /// The line as it was saved, but trimmed. The fast readers try this first.
    std::string_view raw() const { return raw_; }

    /// The line in plain characters, trimmed. Throws BadLine for a zero byte.
    std::string text() const;

    /// Where the line is, when reading top down.
    Place place() const { return place_; }

private:
    void count_skipped();
    bool read_block();

    Source& source_;
    Order order_;
    std::int64_t begin_;  // these two enclose the bytes that no block has held
    std::int64_t end_;
    std::size_t block_size_;
    std::string block_;
    std::int64_t block_offset_ = 0;
    std::vector<std::string_view> ahead_;  // the block's unread lines, with the next one last
    std::string_view saved_;
    std::string_view raw_;
    Place place_;
    std::size_t skipped_ = 0;  // bytes
};

}  // namespace cave
