// A cave's bytes, which can be read in any order. A regular file is read where it lies.
// What comes through a pipe is kept in memory as it is asked for, and so is UTF-16 as UTF-8.
#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <memory>
#include <string>
#include <vector>

namespace cave {

/// The most bytes in a line, in all the lines that are not rows together, and in UTF-16 from a pipe.
inline constexpr std::size_t max_text = 64 << 20;

class Source {
public:
    /// Opens a path, or `-` for the standard input. Throws BadInput if it cannot.
    explicit Source(const std::string& path);

    /// Takes any stream for a pipe. Tests pass a small `block_size`, which cuts through lines.
    Source(std::string name, std::unique_ptr<std::istream> pipe, std::size_t block_size);

    const std::string& name() const { return name_; }
    std::size_t block_size() const { return block_size_; }

    /// False while a pipe may have more to give.
    bool is_whole() const { return pipe_ == nullptr; }

    /// The bytes so far.
    std::int64_t size() const { return size_; }

    /// Replaces `bytes` with the `count` that start at `offset`, which are fewer only at the end.
    void read(std::int64_t offset, std::size_t count, std::string& bytes);

private:
    static constexpr std::size_t usual_block_size = 1 << 16;  // what a pipe holds, so its writer rarely waits

    void keep_block();
    void convert_utf16();

    std::string name_;
    std::size_t block_size_ = usual_block_size;
    std::unique_ptr<std::istream> pipe_;
    std::vector<std::string> kept_;       // in blocks, since one string would double as it grows
    std::unique_ptr<std::istream> file_;  // null if the bytes are in kept_
    std::int64_t size_ = 0;
};

}  // namespace cave
