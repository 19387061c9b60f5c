// The referee's end of the protocol's two streams: lines come in, with a time limit, and numbers go out.
#pragma once

#include <functional>
#include <string>
#include <utility>

#include "micromouse/referee/process/clock.hpp"

namespace micromouse {

struct Heard {
    enum class Kind { line, overlong, silence, end };
    Kind kind;
    std::string text;  // a line has its newline; otherwise this is the unfinished one
};

class Channel {
public:
    /// `has_left` ends the input even though some other process still holds it open.
    Channel(
        int from_mouse, int to_mouse, std::function<bool()> has_left = [] { return false; })
        : from_mouse_(from_mouse), to_mouse_(to_mouse), has_left_(std::move(has_left)) {}

    Heard listen(Seconds patience);

    /// False if the mouse does not take it.
    bool reply(int number) const;

private:
    bool is_readable(int milliseconds) const;
    bool read_more();

    int from_mouse_;
    int to_mouse_;
    std::function<bool()> has_left_;
    std::string unheard_;
};

}  // namespace micromouse
