// The program that plays: from the text of a --mouse option to the words that start it.
#pragma once

#include <string>
#include <vector>

namespace micromouse {

struct Mouse {
    std::string name;
    std::vector<std::string> words;  // the program and its arguments
};

/// A file's path, a program with arguments, or a line for sh. The first two start without a shell, whose
/// CPU time would count as the mouse's. Throws BadInput if the command is blank.
Mouse mouse_from(const std::string& command);

/// Our own mouse, which lies beside the referee's executable. `invoked_as` is argv[0].
Mouse default_mouse(const std::string& invoked_as);

/// The program, and each file that its command names.
std::vector<std::string> files_of(const Mouse& mouse);

}  // namespace micromouse
