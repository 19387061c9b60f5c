// The lines of a source, from the first down or from the last up, a block at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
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

class Lines {
public:
    Lines(Source& source, Order order);

    /// The next line that is not blank, trimmed, and valid until the next call. Throws BadLine for one that
    /// no row could need.
    std::optional<std::string_view> next();

    /// The number of the line being read, when reading from the top.
    std::int64_t number() const { return number_; }

    /// Once a line has run past `size` bytes, shows `look` the part read so far, before more of it is held.
    void watch(std::size_t size, std::function<void(std::string_view)> look) {
        watched_size_ = size;
        look_ = std::move(look);
    }

private:
    std::optional<std::string_view> next_as_saved();
    bool split_next_block();
    std::string_view join(std::string_view piece);

    Source& source_;
    Order order_;
    std::size_t block_;
    bool after_cr_ = false;
    bool finished_ = false;
    std::int64_t number_ = 0;

    // A block's line ends cut it into pieces. The last in reading order goes on in the next block.
    std::vector<std::string_view> pieces_{""};
    std::size_t piece_ = 0;
    std::string joined_;  // a line that spans blocks. Read from below, it grows into `room_` at its front
    std::size_t room_ = 0;

    std::size_t watched_size_ = 0;
    std::function<void(std::string_view)> look_;
};

}  // namespace cave
