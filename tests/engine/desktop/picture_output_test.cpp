#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <csignal>

#include "engine/desktop/file_descriptor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace {

// A command that writes a picture to the path that is appended to it.
struct PictureCommand {
    test::TemporaryDirectory directory;
    test::Command prefix;

    explicit PictureCommand(const std::string& option) {
        const auto replay = directory.write("run.toml", "game='hop'\nseed=1\ninput=[[9,'right']]");
        prefix = option == "--map" ? test::Command{PROGRAM_DIRECTORY "/hitbox-audit", option}
                                   : test::Command{test::candy_hunt, "replay", replay, option};
    }

    test::Command append_arguments(const test::Command& arguments) const {
        test::Command command = prefix;
        command.append_range(arguments);
        return command;
    }

    test::Outcome run_with(const test::Command& arguments) const {
        return test::run(append_arguments(arguments));
    }
};

}  // namespace

TEST_CASE("A picture replaces only a picture of ours unless it is forced") {
    const PictureCommand command{GENERATE("--gif", "--screenshot", "--map")};
    const auto path = command.directory / "picture";
    REQUIRE(command.run_with({path}).status == 0);
    const std::string picture = test::read_contents(path);
    CHECK(command.run_with({path}).status == 0);

    // The same picture without its mark, as an editor or release 1.0 saves it.
    std::string unmarked = picture;
    if (picture.starts_with("GIF")) {
        unmarked.erase(picture.find("CANDYHNT") - 3, 17);
    } else {
        unmarked.erase(picture.find("caNY") - 4, 22);
    }
    for (const std::string& contents : {unmarked, std::string{"game = 'hop' # Candy Hunt"}}) {
        command.directory.write("picture", contents);
        CHECK(test::is_refused(command.run_with({path}), "--force"));
        CHECK(test::read_contents(path) == contents);
        CHECK(command.run_with({path, "--force"}).status == 0);
        CHECK(test::read_contents(path) == picture);
    }
}

TEST_CASE("No picture is written if another is refused and force never replaces an input") {
    const PictureCommand command{"--gif"};
    const auto gif = command.directory / "a.gif";
    const auto art = command.directory.write("art.png", "mine");
    CHECK(test::is_refused(command.run_with({gif, "--screenshot", art}), "art.png"));
    CHECK(test::is_refused(command.run_with({gif, "--screenshot", art / "a.png"}),
                           "Not a directory"));
    CHECK(test::is_refused(command.run_with({gif, "--screenshot", command.directory.get_path()}),
                           "Is a directory"));
    CHECK(test::is_refused(command.run_with({command.directory / "run.toml", "--force"}),
                           "already uses this file"));
    CHECK_FALSE(exists(gif));
}

TEST_CASE("A picture on stdout is appended to a log and has no text mixed in") {
    const PictureCommand command{GENERATE("--gif", "--screenshot", "--map")};
    const auto path = command.directory / "picture";
    const std::string text = command.run_with({path}).out;
    const std::string picture = test::read_contents(path);
    const auto run_redirected = [&](const std::string& redirection) {
        const auto log = command.directory.write("log", "log\n");
        const auto outcome = test::run_script(R"(log=${!#}; "${@:1:$#-1}" )" + redirection,
                                              command.append_arguments({log}));
        CHECK(test::read_contents(log) == "log\n" + picture);
        return outcome;
    };
    CHECK(run_redirected(R"(/dev/stdout >> "$log")").err == text);
    CHECK(run_redirected(R"(/dev/stdout | cat >> "$log")").err == text);
    CHECK(run_redirected(R"(/dev/fd/1 >> "$log" 2>&1)").status == 0);
    CHECK(run_redirected(R"(/dev/fd/3 3>> "$log")").out == text);
}

TEST_CASE("Two outputs cannot share stdout") {
    const PictureCommand command{"--gif"};
    CHECK(test::is_refused(command.run_with({"/dev/stdout", "--trace"}), "both go to stdout"));
    CHECK(test::is_refused(command.run_with({"/dev/stdout", "--screenshot", "/dev/fd/1"}),
                           "already uses this file"));
}

TEST_CASE("Ctrl-C stops a command that is writing to a full pipe") {
    const PictureCommand command{"--gif"};
    command.directory.write("run.toml", "game='practice'\nseed=1\ninput=[[9000,'right']]");
    const auto fifo = command.directory / "fifo";
    REQUIRE(mkfifo(fifo.c_str(), 0600) == 0);
    const engine::FileDescriptor reader{open(fifo.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
    test::Process process{command.append_arguments({fifo, "--scale", "16"})};
    pollfd request{reader.get(), POLLIN, 0};
    REQUIRE(poll(&request, 1, 60'000) == 1);
    process.signal(SIGINT);
    CHECK(process.wait().status == 128 + SIGINT);
}

TEST_CASE("An option is never taken as the value of another") {
    const PictureCommand command{GENERATE("--gif", "--screenshot", "--map")};
    const std::string option = command.prefix.back();
    for (const char* next : {"--force", "--key=0", "--help", "-h", "--"}) {
        CHECK(test::is_refused(command.run_with({next}), option + " needs a value"));
    }
    test::Command with_empty_value = command.append_arguments({"--force"});
    with_empty_value[with_empty_value.size() - 2] += '=';
    CHECK(test::is_refused(test::run(with_empty_value), option + " must not be empty"));
}
