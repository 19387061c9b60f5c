#include "shared/files.hpp"

#include <gtest/gtest.h>

#include <cstdio>
#include <future>
#include <iterator>

#ifndef _WIN32
#include <unistd.h>
#endif

#include "shared/output.hpp"
#include "shared/program.hpp"
#include "tests/support/sandbox.hpp"

namespace {

namespace fs = std::filesystem;

void save(const fs::path& path, std::string_view bytes) {
    shared::OutputFile file(path.string());
    file.write(bytes);
    file.commit();
}

class Files : public testing::Test {
protected:
    auto file_count() const { return std::distance(fs::directory_iterator(box.path()), {}); }

    bool apart(const std::string& input, const std::string& one, const std::string& other) const {
        const auto use = [&](const std::string& name) {
            return shared::FileUse{"a file", name == "-" ? name : box.path(name).string()};
        };
        try {
            shared::check_apart({use(input)}, {use(one), use(other)});
        } catch (const shared::BadInput&) {
            return false;
        }
        return true;
    }

    support::Sandbox box;
};

TEST_F(Files, EveryByteIsReadBack) {
    const std::string bytes = std::string(100'000, '\0') + "\r\n\x1A end";
    save(box.path("a"), bytes);
    EXPECT_EQ(shared::read_file(box.path("a").string()), bytes);
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Files, AMissingFileOrAFolderIsBadInput) {
    EXPECT_THROW(shared::read_file(box.path("none").string()), shared::BadInput);
    EXPECT_THROW(shared::read_file(box.path().string()), shared::BadInput);
}

TEST_F(Files, NothingChangesWithoutACommit) {
    box.write("old", "kept");
    shared::OutputFile(box.path("old").string()).write("lost");
    shared::OutputFile(box.path("new").string()).write("lost");
    EXPECT_EQ(box.read("old"), "kept");
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Files, AFolderOrAPathInNoFolderCannotBeWritten) {
    EXPECT_THROW(save(box.path(), "x"), std::runtime_error);
    EXPECT_THROW(save(box.path("none/a"), "x"), std::runtime_error);
}

TEST_F(Files, AFileBeyondTheLimitIsRefused) {
    box.write("a", "12345");
    EXPECT_EQ(shared::read_file(box.path("a").string(), 5), "12345");
    EXPECT_THROW(shared::read_file(box.path("a").string(), 4), shared::BadInput);
}

TEST_F(Files, AReadErrorIsNotTheEnd) {
    std::istream broken(nullptr);
    std::string bytes;
    EXPECT_THROW(shared::read_bytes(broken, 4, bytes, "a"), std::runtime_error);
}

TEST_F(Files, ADeviceIsNotARegularInput) {
    box.write("a", "");
    EXPECT_TRUE(shared::is_regular_input(box.path("a").string()));
    EXPECT_FALSE(shared::is_regular_input("/dev/null"));
}

TEST_F(Files, NoOutputLandsOnAnInputOrAnOutput) {
    box.write("in", "");
    EXPECT_TRUE(apart("in", "a", "b"));
    EXPECT_TRUE(apart("missing", "missing", "-"));
    EXPECT_FALSE(apart("in", "a", "./in"));
    EXPECT_FALSE(apart("in", "a", "./a"));
    EXPECT_FALSE(apart("in", "-", "-"));
}

TEST_F(Files, ADetourThroughAMissingFolderIsTestedWhereItIsWritten) {
    box.write("in", "");
    EXPECT_FALSE(apart("in", "missing/../in", "b"));
    EXPECT_FALSE(apart("in", "a", "missing/../a"));
    save(box.path("missing/../a"), "new");
    EXPECT_EQ(box.read("a"), "new");
}

#ifdef _WIN32
TEST_F(Files, ADeviceIsWrittenDirectly) {
    EXPECT_NO_THROW(save("NUL", "x"));
}
#else
TEST_F(Files, TheGuardSeesThroughLinksButLetsADeviceBeShared) {
    box.write("in", "");
    fs::create_hard_link(box.path("in"), box.path("hard"));
    box.write("a", "");
    fs::create_symlink("a", box.path("to_a"));
    EXPECT_FALSE(apart("in", "hard", "b"));
    EXPECT_FALSE(apart("in", "to_a", "a"));
    EXPECT_FALSE(apart("a", "missing/../to_a", "b"));
    EXPECT_FALSE(apart("in", "missing/../hard", "b"));
    EXPECT_TRUE(apart("in", "/dev/null", "/dev/null"));
}

TEST_F(Files, TheGuardSeesARedirectedInput) {
    box.write("in", "");
    const auto redirected = [&] {
        std::_Exit(std::freopen(box.path("in").c_str(), "r", stdin) != nullptr && !apart("-", "in", "b") ? 0
                                                                                                         : 1);
    };
    EXPECT_EXIT(redirected(), testing::ExitedWithCode(0), "");
}

TEST_F(Files, AnEndlessInputIsRefusedAtTheLimit) {
    EXPECT_THROW(shared::read_file("/dev/zero", 100'000), shared::BadInput);
}

TEST_F(Files, AnOpenStreamIsAddedToAndNotReplaced) {
    box.write("log", "kept, ");
    std::FILE* const log = std::fopen(box.path("log").c_str(), "a");
    ASSERT_NE(log, nullptr);
    const std::string number = std::to_string(fileno(log));
    fs::create_symlink("/dev/fd/" + number, box.path("link"));
    fs::create_symlink("missing/../link", box.path("chain"));
    fs::create_symlink("/dev/fd", box.path("open"));
    save("/dev/fd/" + number, "added");
    save(box.path("chain"), ", by links");
    save(box.path("open") / number, ", by a folder");
    std::fclose(log);
    EXPECT_EQ(box.read("log"), "kept, added, by links, by a folder");
}

TEST_F(Files, AReadOnlyFolderIsGivenAsTheReason) {
    box.write("a", "kept");
    fs::permissions(box.path("a"), fs::perms::all);
    fs::permissions(box.path(), fs::perms::all & ~fs::perms{0222});
    const auto as_a_user = [&] {
        fs::current_path(box.path());
        if (geteuid() == 0 && setuid(65534) != 0) std::_Exit(3);  // no folder refuses root
        std::_Exit(shared::run_program("name", [] { return save("a", "new"), 0; }));
    };
    EXPECT_EXIT(as_a_user(), testing::ExitedWithCode(1), "a: cannot write: its folder takes no new file");
    fs::permissions(box.path(), fs::perms::owner_all);
    EXPECT_EQ(box.read("a"), "kept");
}

TEST_F(Files, AReplacedFileKeepsItsPermissions) {
    box.write("a", "old");
    fs::permissions(box.path("a"), fs::perms::owner_all);
    save(box.path("a"), "new");
    EXPECT_EQ(box.read("a"), "new");
    EXPECT_EQ(fs::status(box.path("a")).permissions(), fs::perms::owner_all);
}

TEST_F(Files, ALinkIsFollowedAndKept) {
    fs::create_symlink("target", box.path("link"));
    for (const auto& [path, text] :
         {std::pair("link", "made"), {"link", "replaced"}, {"missing/../link", "again"}}) {
        save(box.path(path), text);
        EXPECT_TRUE(fs::is_symlink(box.path("link")));
        EXPECT_EQ(box.read("target"), text);
    }
}

TEST_F(Files, ALinkToAFileThatDoesNotExistYetKeepsBothPromises) {
    fs::create_directory(box.path("folder"));
    fs::create_symlink("../out", box.path("folder/link"));
    fs::create_symlink("folder/link", box.path("chain"));
    for (const char* link : {"folder/link", "chain"}) {
        EXPECT_FALSE(apart("in", link, "out"));
        shared::OutputFile(box.path(link).string()).write("never committed");
        EXPECT_FALSE(fs::exists(box.path("out")));
    }
}

TEST_F(Files, ACircleOfLinksIsAFailure) {
    fs::create_symlink("self", box.path("self"));
    fs::create_symlink("missing/../detour", box.path("detour"));
    for (const char* link : {"self", "detour", "self/a"})
        EXPECT_THROW(save(box.path(link), "x"), std::runtime_error);
}

TEST_F(Files, APipeIsWrittenDirectly) {
    ASSERT_EQ(box.run("mkfifo pipe").status, 0);
    auto received = std::async(std::launch::async, [&] { return box.read("pipe"); });
    save(box.path("pipe"), "through");
    EXPECT_EQ(received.get(), "through");
    EXPECT_TRUE(fs::is_fifo(box.path("pipe")));
}

TEST_F(Files, TheStandardOutputHasSeveralNames) {
    for (const char* name : {"-", "/dev/stdout", "/dev/fd/1"}) EXPECT_TRUE(shared::is_standard_output(name));
    for (const char* name : {"1", "/dev/stderr", "/dev/null"}) EXPECT_FALSE(shared::is_standard_output(name));
}

TEST_F(Files, AFullDeviceIsAFailure) {
    if (!fs::exists("/dev/full")) GTEST_SKIP() << "this system has no /dev/full";
    EXPECT_THROW(save("/dev/full", "x"), std::runtime_error);
    EXPECT_TRUE(fs::is_character_file("/dev/full"));
}
#endif

}  // namespace
