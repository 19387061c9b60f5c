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

TEST(Bundle, KeepsCommentsAndGuardsAndGathersTheOtherIncludes) {
    const support::Sandbox sandbox;
    sandbox.write("a.hpp", "// About a.\r\n#pragma once\r\n\r\n#include <set>\r\n\r\nint a;\r\n");
    sandbox.write("main.cpp",
                  "#include <set>\n#include <map>\n\n#ifdef _WIN32\n#include <io.h>\n#endif\n\n"
                  "#include \"a.hpp\"\n\nauto text = R\"(\n\n\n)\";\n");
    const std::string text = bundle(sandbox, "main.cpp").out;
    EXPECT_EQ(
        text.substr(text.find("#include")),
        "#include <map>\n#include <set>\n"
        "\n// ==== a.hpp ====\n// About a.\n\nint a;\n"
        "\n// ==== main.cpp ====\n#ifdef _WIN32\n#include <io.h>\n#endif\n\nauto text = R\"(\n\n\n)\";\n");
}

TEST(Bundle, KeepsANamespaceOpenFromFileToFileButMovesNoCodeIntoIt) {
    const support::Sandbox sandbox;
    sandbox.write("a.hpp", "namespace n {\n\nint a;\n\n}  // namespace n\n");
    sandbox.write("b.hpp", "// About b.\n\nnamespace n {\n\nint b;\n\n}  // namespace n\n");
    sandbox.write("main.cpp", "#include \"a.hpp\"\n#include \"b.hpp\"\nint c;\nnamespace n {\n}\n");
    const std::string text = bundle(sandbox, "main.cpp").out;
    EXPECT_EQ(text.substr(text.find("namespace")),
              "namespace n {\n\nint a;\n"
              "\n// ==== b.hpp ====\n// About b.\n\nint b;\n\n}  // namespace n\n"
              "\n// ==== main.cpp ====\nint c;\nnamespace n {\n}\n");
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
