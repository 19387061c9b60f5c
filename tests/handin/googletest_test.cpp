// tools/googletest.sh on a machine that has no GoogleTest, so that it must fetch one.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "tests/handin/answers.hpp"

namespace {

using support::contains;

class FetchedGoogleTest : public handin::Answers {
protected:
    /// Stand-ins: an apt-get that fails, a curl that brings our archive, and a compiler that notes its
    /// arguments and finds no installed library.
    FetchedGoogleTest() {
        std::filesystem::copy("tools/googletest.sh", sandbox.path("original.sh"));
        sandbox.write("googletest-1/googletest/src/gtest-all.cc", "");
        sandbox.write("bin/apt-get", "#!/bin/sh\nexit 1\n");
        sandbox.write("bin/curl", "#!/bin/sh\ncp ../../served.tar.gz source.tar.gz\n");
        sandbox.write("compiler.sh", "echo \"$*\" >>compiled\ncase $* in *-lgtest*) exit 1 ;; esac\n");
        output("chmod +x bin/* && tar -czf served.tar.gz googletest-1");
        output("sed 's|/usr/src/|/absent/|g' original.sh >googletest.sh");
    }

    support::Outcome fetch(const std::string& environment = "") const {
        return sandbox.run("PATH=$PWD/bin:$PATH " + environment + " sh googletest.sh folder sh compiler.sh");
    }
};

TEST_F(FetchedGoogleTest, AnArchiveWithTheExpectedSumIsCompiled) {
    output(R"(sum=$({ sha256sum || shasum -a 256; } <served.tar.gz | cut -c1-64)
              sed "s/^sha256=.*/sha256=$sum/" googletest.sh >edited && mv edited googletest.sh)");
    EXPECT_EQ(fetch().status, 0);
    EXPECT_PRED2(contains, sandbox.read("compiled"), "gtest-all.cc");
}

TEST_F(FetchedGoogleTest, AnyOtherArchiveIsRefusedUncompiled) {
    const support::Outcome outcome = fetch();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_PRED2(contains, outcome.err, "its SHA-256 is");
    EXPECT_FALSE(contains(sandbox.read("compiled"), "gtest-all.cc"));
}

TEST_F(FetchedGoogleTest, AMinGwUserIsToldTheirToolchainsPackage) {
    EXPECT_PRED2(contains, fetch("MINGW_PACKAGE_PREFIX=mingw-w64-ucrt-x86_64").err,
                 "    pacman -S mingw-w64-ucrt-x86_64-gtest\n");
}

}  // namespace
