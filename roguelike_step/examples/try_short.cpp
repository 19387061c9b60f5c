// Tries one case on golf_short.cpp. The page that tools/handin/golf_page.sh prints shows this program.
#include <array>
#include <iostream>
#include <regex>
#include <string>

const auto f =
#include "../golf_short.cpp"  // NOLINT(bugprone-suspicious-include)
    ;

int main(int argc, char** argv) {
    const std::string given = argc == 3 ? std::string(argv[1]) + ' ' + argv[2] : "";
    if (!std::regex_match(given, std::regex("[1-9] [v~]{4}w[v~]{4}"))) {
        std::cerr << "usage: try_short 3 '~vvvw~~v~'   (a phone's digit; v floor, ~ wall, w player)\n";
        return 2;
    }
    std::array<int, 10> g{given[0] - '0'};
    for (std::size_t cell = 1; cell <= 9; ++cell) g[cell] = static_cast<unsigned char>(given[cell + 1]);
    f(g.data());
    for (std::size_t cell = 1; cell <= 9; ++cell)
        std::cout << static_cast<char>(g[cell]) << (cell % 3 == 0 ? "\n" : "");
}
