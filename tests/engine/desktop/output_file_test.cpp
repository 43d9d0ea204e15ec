#include "engine/desktop/output_file.hpp"

#include <sys/stat.h>

#include <csignal>
#include <fstream>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace engine;
namespace fs = std::filesystem;

TEST_CASE("A file keeps its old contents until the new ones are committed") {
    const test::TemporaryDirectory directory;
    const fs::path path = directory.write("deep/er/file", "old");
    {
        OutputFile abandoned{path};
        abandoned.write("new");
        CHECK(test::read_contents(path) == "old");
    }
    CHECK(test::read_contents(path) == "old");
    CHECK(test::list_files(path.parent_path()) == std::vector{path});
    write_file(path, "new");
    CHECK(test::read_contents(path) == "new");
}

TEST_CASE("Writing through symlinks changes their target - a missing one too") {
    const test::TemporaryDirectory directory;
    fs::create_symlink("second", directory / "first");
    fs::create_symlink("dotfiles/target", directory / "second");
    for (const std::string text : {"created", "replaced"}) {
        write_file(directory / "first", text);
        CHECK(fs::is_symlink(directory / "first"));
        CHECK(fs::is_symlink(directory / "second"));
        CHECK(test::read_contents(directory / "dotfiles/target") == text);
    }
}

TEST_CASE("A replaced file keeps its mode and a new one follows the umask") {
    const test::TemporaryDirectory directory;
    const mode_t previous_mask = umask(027);
    const fs::path path = directory.write("file", "old");
    umask(previous_mask);
    CHECK(fs::status(path).permissions() == fs::perms{0640});
    for (const fs::perms mode : {fs::perms{0600}, fs::perms{0666}, fs::perms{0751}}) {
        fs::permissions(path, mode);
        write_file(path, "new");
        CHECK(fs::status(path).permissions() == mode);
    }
}

TEST_CASE("A file that cannot be written is named with the cause") {
    const test::TemporaryDirectory directory;
    fs::create_symlink("loop", directory / "loop");
    CHECK_THROWS_WITH(write_file(directory.write("file", "") / "below", ""),
                      mentions("below: cannot write it: Not a directory"));
    CHECK_THROWS_WITH(write_file(directory.get_path(), ""), mentions("Is a directory"));
    CHECK_THROWS_WITH(write_file(directory / "loop", ""), mentions("symbolic links"));
}

TEST_CASE("Two processes that update one file keep each other's changes") {
    const test::TemporaryDirectory directory;
    const fs::path path = directory / "new/file";
    const auto append_characters = [&path] {
        for (int count = 0; count < 20; ++count) {
            update_file(path, 1 << 20, [](const std::string& text) { return text + 'x'; });
        }
    };
    test::Process other{append_characters};
    append_characters();
    CHECK(other.wait().status == 0);
    CHECK(test::read_contents(path) == std::string(40, 'x'));
}

TEST_CASE("An update that changes nothing or throws does not replace the file") {
    const test::TemporaryDirectory directory;
    const fs::path path = directory.write("file", "old");
    fs::create_hard_link(path, directory / "same");
    update_file(path, 1 << 20, [](const std::string& text) { return text; });
    CHECK_THROWS(
        update_file(path, 1 << 20, [](const std::string& text) { return text.substr(9); }));
    CHECK(fs::equivalent(path, directory / "same"));
}

TEST_CASE("Stale temporary files are removed but not live ones or the user's files") {
    const test::TemporaryDirectory directory;
    const auto write_old_file = [&directory](const char* name) {
        const fs::path path = directory / name;
        std::ofstream{path} << "old";
        fs::last_write_time(path, fs::last_write_time(path) - std::chrono::hours{1});
    };
    for (const char* name : {".saving-notes.tmp", ".saving-1234567.tmp", "saving-123456.tmp",
                             ".saving-123456.tmp.bak", ".candy-hunt-1.tmp", "a.tmp"}) {
        write_old_file(name);
    }
    directory.write(".saving-222222.tmp", "release 1.0 may still be writing this");
    OutputFile live{directory / "live"};
    const std::vector<fs::path> expected = test::list_files(directory.get_path());

    test::Process killed{[&directory] {
        const OutputFile abandoned{directory / "killed"};
        std::raise(SIGKILL);
    }};
    killed.wait();
    write_old_file(".saving-111111.tmp");
    REQUIRE(test::list_files(directory.get_path()).size() == expected.size() + 2);

    write_file(directory / "a.tmp", "");
    CHECK(test::list_files(directory.get_path()) == expected);
    CHECK_NOTHROW(live.commit());
}
