// The bundler, on small made-up programs.
#include <gtest/gtest.h>

#include "tests/support/sandbox.hpp"

namespace {

using support::contains;

support::Outcome bundle(const support::Sandbox& sandbox, const std::string& arguments) {
    return sandbox.run("\"$BUILD/tools/bundle\" " + arguments);
}

TEST(Bundle, TakesWhatIsIncludedOnceAndInAnOrderThatCompiles) {
    const support::Sandbox sandbox;
    sandbox.write("main.cpp", "#include \"x/b.hpp\"\n#include \"a.hpp\"\n");
    sandbox.write("a.hpp", "");
    sandbox.write("a.cpp", "#include \"x/b.hpp\"\n#include \"c.hpp\"\n");
    sandbox.write("x/b.hpp", "#include \"a.hpp\"\n");
    for (const char* name : {"c.hpp", "c.cpp", "unused.hpp", "unused.cpp"}) sandbox.write(name, "");
    EXPECT_EQ(bundle(sandbox, "--list main.cpp").out, "a.hpp\nx/b.hpp\nc.hpp\na.cpp\nc.cpp\nmain.cpp\n");
}

TEST(Bundle, PutsFirstWhatTheOpeningCommentNamesAndGivesItsLine) {
    const support::Sandbox sandbox;
    sandbox.write("main.cpp", "// The core is x/core.cpp.\n#include \"x/a.hpp\"\n#include \"x/core.hpp\"\n");
    sandbox.write("x/core.cpp", "#include \"x/core.hpp\"\n#include <set>\n");
    for (const char* name : {"x/a.hpp", "x/a.cpp", "x/core.hpp"}) sandbox.write(name, "int a;\n");
    EXPECT_EQ(bundle(sandbox, "--list main.cpp").out, "x/core.hpp\nx/core.cpp\nx/a.hpp\nx/a.cpp\nmain.cpp\n");
    EXPECT_EQ(bundle(sandbox, "main.cpp | grep -n 'core.cpp'").out,
              "1:// The core is x/core.cpp.\n"
              "2:// In this file, x/core.cpp is at line 11.\n"
              "11:// ==== x/core.cpp ====\n");
}

TEST(Bundle, KeepsCommentsSpacingAndBytesAndGathersTheIncludes) {
    const support::Sandbox sandbox;
    sandbox.write("a.hpp",
                  "// About a.\r\n#pragma once\r\n\r\n#include <set>\r\n\r\n"
                  "namespace n {\n\nint a;  // \xE0\n\n}  // namespace n\n");
    sandbox.write(
        "main.cpp",
        "// About it all.\n\n#include <set>\n#include <map>\n\n#ifdef _WIN32\n#include <io.h>\n#endif\n\n"
        "#include \"a.hpp\"\n\nauto text = R\"(\n\n\n)\";\n");
    EXPECT_EQ(
        bundle(sandbox, "--c++17 main.cpp").out,
        "// About it all.\n#if __cplusplus <= 201402L && _MSVC_LANG <= 201402L\n"
        "#error \"This program needs C++17: compile it with -std=c++17\"\n#else\n"
        "#include <map>\n#include <set>\n"
        "\n// ==== a.hpp ====\n// About a.\nnamespace n {\n\nint a;  // \xE0\n\n}  // namespace n\n"
        "\n// ==== main.cpp ====\n#ifdef _WIN32\n#include <io.h>\n#endif\n\nauto text = R\"(\n\n\n)\";\n"
        "#endif  // the C++ standard\n");
}

TEST(Bundle, KeepsEveryOpeningCommentOnTopAndTakesNoDirectiveFromAComment) {
    const support::Sandbox sandbox;
    sandbox.write("a.hpp", "\xEF\xBB\xBFint a;\n/*\n#include \"gone.hpp\"\n*/\n");
    for (const std::string names : {"// Names\n\n", "\n  /* Names */\n \n", "/* Names\n#if 1\n\n#2 */\n"}) {
        sandbox.write("main.cpp", "\xEF\xBB\xBF" + names + "// About it all.\n\n#include \"a.hpp\"\n");
        const std::string file = bundle(sandbox, "main.cpp").out;
        EXPECT_TRUE(file.starts_with(names + "// About it all.\n#if __cplusplus")) << file;
        EXPECT_PRED2(contains, file, "====\nint a;\n/*\n#include \"gone.hpp\"\n*/\n");
    }
}

TEST(Bundle, RefusesAHeaderThatIsMissingOrUnderAnIf) {
    const support::Sandbox sandbox;
    sandbox.write("missing.cpp", "#include \"gone.hpp\"\n");
    sandbox.write("guarded.cpp", "#if 1\n#include \"a.hpp\"\n#endif\n");
    EXPECT_PRED2(contains, bundle(sandbox, "missing.cpp").err, "gone.hpp: cannot open");
    EXPECT_PRED2(contains, bundle(sandbox, "guarded.cpp").err,
                 "guarded.cpp: cannot bundle a header under #if");
    EXPECT_EQ(bundle(sandbox, "guarded.cpp").status, 2);
}

}  // namespace
