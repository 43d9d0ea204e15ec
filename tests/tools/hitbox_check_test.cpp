#include <csignal>
#include <thread>

#include "engine/core/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using engine::concat;

namespace {

const std::string hitbox_check_program = PROGRAM_DIRECTORY "/hitbox-check";
const std::string check_csv_header = "file,function,verdict,diagnosis,counterexample\n";

const std::string correct_lua_function = R"(function collide(x1, y1, w1, h1, x2, y2, w2, h2)
    return x1 < x2 + w2 and x2 < x1 + w1 and y1 < y2 + h2 and y2 < y1 + h1
end
)";

test::Outcome run_hitbox_check(const test::fs::path& directory, test::Command arguments) {
    arguments.insert(arguments.begin(), {directory, hitbox_check_program});
    return test::run_script(R"(cd "$1" && exec "${@:2}")", arguments);
}

struct SourceSample {
    std::string file_name;
    std::string expected_columns;
    std::string expected_cause;
    std::string text;
};

std::vector<SourceSample> load_source_samples(const std::string& language) {
    const std::string text = test::read_contents(test::source_directory /
                                                 "tests/tools/hitbox-check" / (language + ".txt"));
    std::vector<SourceSample> samples;
    for (std::size_t start = text.find("\n=== "); start != std::string::npos;) {
        const std::size_t body = text.find('\n', start + 1) + 1;
        const std::size_t end = text.find("\n=== ", body);
        const std::string heading = text.substr(start + 5, body - start - 6) + ' ';
        const std::vector<std::string_view> words = engine::split_words(heading);
        std::string cause = heading.substr(heading.rfind('|') + 2);
        cause.resize(cause.find_last_not_of(' ') + 1);
        samples.push_back({std::string{words.at(0)}, std::string{words.at(2)}, cause,
                           text.substr(body, end - body) + '\n'});
        start = end;
    }
    return samples;
}

std::string add_bom_and_crlf(std::string_view text) {
    std::string result = "\xEF\xBB\xBF";
    for (const char character : text) {
        result += character == '\n' ? "\r\n" : std::string{character};
    }
    return result;
}

// Checks all of a language's samples in one command, as a teacher would.
void check_source_samples(const std::string& language) {
    const test::TemporaryDirectory directory;
    std::vector<SourceSample> samples = load_source_samples(language);
    REQUIRE(samples.size() > 5);
    samples.push_back(samples[1]);
    samples.back().file_name.insert(0, "windows_");
    samples.back().text = add_bom_and_crlf(samples.back().text);
    test::Command arguments{"--csv"};
    for (const SourceSample& sample : samples) {
        directory.write(sample.file_name, sample.text);
        arguments.push_back(sample.file_name);
    }
    const test::Outcome outcome = run_hitbox_check(directory.get_path(), arguments);
    CAPTURE(outcome.err);
    CHECK(outcome.status == 1);
    const std::vector<engine::Line> rows = engine::list_content_lines(outcome.out);
    REQUIRE(rows.size() == samples.size() + 1);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const SourceSample& sample = samples[index];
        CHECK_THAT(std::string{rows[index + 1].text},
                   mentions(concat(sample.file_name, ',', sample.expected_columns, ',')));
        if (!sample.expected_cause.empty()) {
            const std::string rest = outcome.err.substr(outcome.err.find(' ' + sample.file_name));
            CHECK_THAT(rest.substr(0, rest.find('\n')), mentions(sample.expected_cause));
        }
    }
    CHECK(test::list_files(directory.get_path()).size() == samples.size());
}

}  // namespace

TEST_CASE("hitbox-check reads Python files as learners write them") {
    check_source_samples("python");
}

TEST_CASE("hitbox-check reads JavaScript files as learners write them") {
    check_source_samples("javascript");
}

TEST_CASE("hitbox-check reads Lua files as learners write them") {
    check_source_samples("lua");
}

TEST_CASE("hitbox-check reads C and C++ files as learners write them") {
    check_source_samples("c");
}

TEST_CASE("hitbox-check passes our own is_hit") {
    const test::Outcome outcome = run_hitbox_check(
        test::source_directory, {"engine/core/collision.hpp", "--function", "is_hit"});
    CHECK(outcome.out == "engine/core/collision.hpp: pass: is_hit is right in all 57,132 cases\n");
    CHECK(outcome.status == 0);
}

TEST_CASE("hitbox-check prints what its documentation shows") {
    const std::string page = GENERATE("docs/hitboxes.md", "docs/hitbox-check.md");
    const std::string text = test::read_contents(test::source_directory / page);
    const std::string prompt = "\n$ hitbox-check ";
    REQUIRE(text.contains(prompt));
    for (std::size_t start = text.find(prompt); start != std::string::npos;
         start = text.find(prompt, start + 1)) {
        const std::size_t output_start = text.find('\n', start + 1) + 1;
        const std::string command =
            text.substr(start + prompt.size(), output_start - 1 - start - prompt.size());
        const std::vector<std::string_view> words = engine::split_words(command);
        CHECK(run_hitbox_check(test::source_directory / "docs/examples/hitbox-check",
                               {words.begin(), words.end()})
                  .out == text.substr(output_start, text.find("```", start) - output_start));
    }
}

TEST_CASE("The lesson on hitboxes shows the file that it checks") {
    const std::string file =
        test::read_contents(test::source_directory / "docs/examples/hitbox-check/game.py");
    const std::size_t start = file.find("def is_hit");
    CHECK_THAT(test::read_contents(test::source_directory / "docs/hitboxes.md"),
               mentions(file.substr(start, file.find("\n\n", start) - start)));
}

TEST_CASE("hitbox-check finds helpers in the files beside a source file") {
    const test::TemporaryDirectory directory;
    const std::string body = "meet(x1, s1, x2, s2) & meet(y1, s1, y2, s2)";
    const std::string head = "is_hit(x1, y1, s1, x2, y2, s2)";
    directory.write("spans.py", "def meet(a, s, b, t):\n    return -s < a - b < t\n");
    directory.write("a.py", concat("from spans import *\ndef ", head, ":\n    return ", body));
    directory.write("spans.mjs", "export const meet = (a, s, b, t) => a < b + t && b < a + s;");
    directory.write("a.js", concat("import { meet } from './spans.mjs'\nfunction ", head,
                                   " { return ", body, " }"));
    directory.write("spans.lua", "return function(a, s, b, t) return a < b + t and b < a + s end");
    directory.write("a.lua", concat("local meet = require('spans')\nfunction ", head,
                                    " return meet(x1, s1, x2, s2) and meet(y1, s1, y2, s2) end"));
    directory.write("box.h",
                    "#include \"box.h\"\ntypedef struct { int x, y, size; } Box;\n"
                    "#define MEET(a, b, v) (a.v < b.v + b.size && b.v < a.v + a.size)");
    directory.write("a.c",
                    "#include \"box.h\"\n"
                    "int is_hit(Box a, Box b) { return MEET(a, b, x) && MEET(a, b, y); }");
    const auto outcome = run_hitbox_check(directory.get_path(), {"a.py", "a.js", "a.lua", "a.c"});
    CHECK_THAT(outcome.out, mentions("4 pass, 0 fail, 0 error"));
    CHECK(outcome.status == 0);
}

TEST_CASE("hitbox-check tests the function that --function names") {
    const test::TemporaryDirectory directory;
    directory.write("a.lua", correct_lua_function + "M = {}\nfunction M.test(a, b) return 0 end");
    const std::string name = GENERATE("test", "M.test");
    CHECK_THAT(run_hitbox_check(directory.get_path(), {"a.lua", "--function", name}).out,
               mentions("returned  0, which counts as true"));
    CHECK_THAT(run_hitbox_check(directory.get_path(), {"a.lua", "--function", "os.exit()"}).out,
               mentions("no top-level function is named os.exit(). Use --function with one of: "
                        "collide, test"));
}

TEST_CASE("hitbox-check prefers the function whose whole name --function gives") {
    const test::TemporaryDirectory directory;
    directory.write("a.lua",
                    correct_lua_function + "M = {collide = function(a, b) return true end}");
    CHECK(run_hitbox_check(directory.get_path(), {"a.lua", "--function", "collide"}).status == 0);
    CHECK(run_hitbox_check(directory.get_path(), {"a.lua", "--function", "M.collide"}).status == 1);
}

TEST_CASE("hitbox-check keeps file names as text in CSV and in the terminal") {
    const test::TemporaryDirectory directory;
    const test::Command names{"=é+1.lua", "@a,\"b\".lua", "\x1b[2J.lua"};
    for (const std::string& name : names) {
        directory.write(name, correct_lua_function);
    }
    CHECK_FALSE(run_hitbox_check(directory.get_path(), names).out.contains('\x1b'));
    CHECK(run_hitbox_check(directory.get_path(), {"--csv", names[0], names[1], names[2]}).out ==
          check_csv_header +
              "'=é+1.lua,collide,pass,,\n\"'@a,\"\"b\"\".lua\",collide,pass,,\n"
              "?[2J.lua,collide,pass,,\n");
}

TEST_CASE("hitbox-check names the cause for a file that it cannot run") {
    const test::TemporaryDirectory directory;
    directory.write("a.lua", correct_lua_function);
    directory.write("a.txt", correct_lua_function);
    directory.write("wide.lua", std::string{"\xFF\xFEx\0=\0001\0", 8});
    directory.write("deep.js", std::string(100'000, '('));
    const std::string table =
        run_hitbox_check(directory.get_path(),
                         {"missing.py", "a.txt", "wide.lua", "deep.js", "a.lua"})
            .out;
    for (const char* const cause :
         {"No such file", "unknown language", "UTF-8", "1 pass, 0 fail, 4"}) {
        CHECK_THAT(table, mentions(cause));
    }
    const test::Outcome outcome = test::run({"env", "PATH=" + directory.get_path().string(),
                                             hitbox_check_program, directory / "a.lua"});
    CHECK_THAT(outcome.out, mentions("error: lua is not installed"));
    CHECK(outcome.status == 1);
    CHECK(test::is_refused(test::run({hitbox_check_program}), "FILE"));
}

TEST_CASE("hitbox-check leaves no process and no directory when it is interrupted") {
    const test::TemporaryDirectory directory;
    const test::TemporaryDirectory temporary_root;
    const std::string lock_path = directory / "lock";
    // The function's own child process creates the lock, and holds it for as long as it lives.
    const test::fs::path file = directory.write(
        "a.lua",
        concat("function hit(a, b) os.execute([[flock '", lock_path, "' sleep 600]]) end"));
    test::Process process{test::Command{"env", "TMPDIR=" + temporary_root.get_path().string(),
                                        hitbox_check_program, file}};
    for (int attempt = 0; attempt < 6000 && !test::fs::exists(lock_path); ++attempt) {
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    process.signal(SIGTERM);
    CHECK(process.wait().status == 128 + SIGTERM);
    CHECK(test::fs::is_empty(temporary_root.get_path()));
    CHECK(test::run({"flock", "--wait", "60", lock_path, "true"}).status == 0);
}
