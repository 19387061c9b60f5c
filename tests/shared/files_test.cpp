#include "shared/files.hpp"

#include <gtest/gtest.h>

#include <future>
#include <iterator>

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

#ifndef _WIN32
TEST_F(Files, AReplacedFileKeepsItsPermissions) {
    box.write("a", "old");
    fs::permissions(box.path("a"), fs::perms::owner_all);
    save(box.path("a"), "new");
    EXPECT_EQ(box.read("a"), "new");
    EXPECT_EQ(fs::status(box.path("a")).permissions(), fs::perms::owner_all);
}

TEST_F(Files, ALinkIsFollowedAndKept) {
    fs::create_symlink("target", box.path("link"));
    for (const char* text : {"made", "replaced"}) {
        save(box.path("link"), text);
        EXPECT_TRUE(fs::is_symlink(box.path("link")));
        EXPECT_EQ(box.read("target"), text);
    }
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
