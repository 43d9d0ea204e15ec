#include "engine/desktop/child_process.hpp"

#include <csignal>

#include "engine/desktop/temporary_directory.hpp"
#include "tests/support/catch.hpp"

using engine::ProcessEnd;

namespace {

engine::ProcessResult run_shell_command(const std::string& command,
                                        const engine::ProcessLimits& limits = {}) {
    return engine::run_process({.arguments = {"sh", "-c", command}, .limits = limits});
}

}  // namespace

TEST_CASE("run_process returns both streams and the exit status or the signal") {
    const auto exited = run_shell_command("cat; echo out; echo error >&2; exit 3");
    CHECK(exited.end == ProcessEnd::exited);
    CHECK(exited.code == 3);
    CHECK(exited.standard_output == "out\n");
    CHECK(exited.standard_error == "error\n");

    const auto crashed = run_shell_command("kill -SEGV $$");
    CHECK(crashed.end == ProcessEnd::signalled);
    CHECK(crashed.code == SIGSEGV);
    CHECK(run_shell_command("head -c 300000 /dev/zero").standard_output.size() == 300000);
}

TEST_CASE("run_process sets the working directory and the environment") {
    std::filesystem::path path;
    {
        const engine::TemporaryDirectory directory;
        path = directory.get_path();
        const auto result =
            engine::run_process({.arguments = {"sh", "-c", "echo $ADDED ${HOME-unset}; : > file"},
                                 .working_directory = path,
                                 .environment = {"ADDED=a=b", "HOME"}});
        CHECK(result.standard_output == "a=b unset\n");
        CHECK(exists(path / "file"));
    }
    CHECK_FALSE(exists(path));
}

TEST_CASE("run_process reports the limit that a child exceeds") {
    CHECK(run_shell_command("while :; do :; done", {.cpu_seconds = 1}).end ==
          ProcessEnd::cpu_limit);
    CHECK(run_shell_command("sleep 600", {.wall_seconds = 1}).end == ProcessEnd::wall_limit);
    CHECK(run_shell_command("yes", {.output_bytes = 1000}).end == ProcessEnd::output_limit);
    const std::string allocation = "dd if=/dev/zero of=/dev/null bs=64M count=1";
    CHECK(run_shell_command(allocation, {.memory_bytes = 128 << 20}).has_succeeded());
    CHECK_FALSE(run_shell_command(allocation, {.memory_bytes = 32 << 20}).has_succeeded());
}

TEST_CASE("run_process kills the descendants of a child that has exited") {
    const engine::TemporaryDirectory directory;
    const std::string lock_file = directory.get_path() / "lock";
    // The background process inherits the lock, and holds it for as long as it lives.
    REQUIRE(run_shell_command("exec 9> '" + lock_file + "'; flock 9; sleep 600 &").has_succeeded());
    CHECK(run_shell_command("flock --wait 60 '" + lock_file + "' true").has_succeeded());
}

TEST_CASE("run_process names a program that is not installed") {
    CHECK_FALSE(engine::find_program("no-such-program"));
    CHECK_THROWS_WITH(engine::run_process({.arguments = {"no-such-program"}}),
                      mentions("no-such-program"));
}
