// A file's text in numbered blocks, which may be read in any order. A regular file is never held whole;
// a pipe cannot be read twice, so what has come through it is kept.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/files.hpp"
#include "shared/text.hpp"

namespace cave {

class Source {
public:
    /// Opens a path, or `-` for the standard input. Throws BadInput if it cannot.
    explicit Source(const std::string& path);

    /// Bytes that are already in memory. Requires a block size of 8, 12, 16 and so on.
    Source(std::string name, std::string_view bytes, std::size_t block_size = usual_block_size);

    const std::string& name() const { return name_; }

    bool is_pipe() const { return file_ && !is_regular_; }  // and has more to give

    /// These two read a pipe to its end.
    std::size_t block_count();
    std::uint64_t code_units();

    /// A block as the decoder's plain text, valid until the next call. None past the end.
    std::optional<std::string_view> text(std::size_t index);

    /// A block as UTF-8, with every character as it was written. Empty past the end.
    std::string_view block(std::size_t index);

private:
    static constexpr std::size_t usual_block_size = 1 << 16;  // small enough to stay in the cache

    /// A raw block runs on into the next, far enough to hold the whole of its last character.
    std::size_t raw_size() const { return block_size_ + shared::longest_character; }
    std::string_view raw_block(std::size_t index);
    std::string_view own_characters(std::size_t index);
    void keep_up_to(std::size_t index);

    std::string name_;
    std::size_t block_size_ = usual_block_size;
    shared::File file_;
    bool is_regular_ = false;
    std::int64_t first_byte_ = 0;  // the standard input may be part way through a file
    std::uint64_t size_ = 0;       // of a pipe, the bytes so far
    shared::Encoding encoding_;
    shared::Decoder decoder_;
    std::vector<std::string> kept_;
    std::string raw_;
    std::string block_;
};

}  // namespace cave
