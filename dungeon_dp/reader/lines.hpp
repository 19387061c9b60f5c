// The lines of a source, from the first down or from the last up, a block at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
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

class Lines {
public:
    Lines(Source& source, Order order);

    /// The next line, valid until the next call. Throws BadLine for one that no row could need.
    std::optional<std::string_view> next();

    /// The number of the line being read, when reading from the top.
    std::int64_t number() const { return number_; }

private:
    bool split_next_block();
    std::string_view joined_with(std::string_view last_piece);

    Source& source_;
    Order order_;
    std::size_t block_;
    bool after_cr_ = false;
    bool finished_ = false;
    std::int64_t number_ = 0;

    // A block's line ends cut it into pieces. The last in reading order goes on in the next block.
    std::vector<std::string_view> pieces_{""};
    std::size_t piece_ = 0;
    std::vector<std::string> unfinished_;
    std::size_t unfinished_size_ = 0;
    std::string joined_;
};

}  // namespace cave
