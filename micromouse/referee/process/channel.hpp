// The referee's end of the protocol's two streams: lines come in, with a time limit, and numbers go out.
#pragma once

#include <functional>
#include <string>
#include <utility>

#include "micromouse/referee/process/stream.hpp"

namespace micromouse {

struct Heard {
    enum class Kind { line, overlong, silence, end };
    Kind kind;
    std::string text;  // a line has its newline; otherwise this is the unfinished one
};

class Channel {
public:
    /// A reply waits for `room` if the mouse's input is full. `has_left` ends the input even though some
    /// other process still holds it open.
    Channel(
        int from_mouse, int to_mouse, Seconds room, std::function<bool()> has_left = [] { return false; })
        : from_mouse_(from_mouse), to_mouse_(to_mouse), room_(room), has_left_(std::move(has_left)) {}

    Heard listen(Seconds patience);

    /// False if the mouse does not take it. Here and in listen(), a stream that fails by itself throws.
    bool reply(int number) const;

private:
    bool read_more();

    int from_mouse_;
    int to_mouse_;
    Seconds room_;
    std::function<bool()> has_left_;
    std::string unheard_;
};

}  // namespace micromouse
