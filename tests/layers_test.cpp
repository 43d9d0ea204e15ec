// Includes point one way. The build's targets catch a wrong link; this catches a wrong header.
#include <map>

#include "engine/core/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace {

using Names = std::vector<std::string>;

struct LayerRule {
    Names allowed_directories;  // besides its own
    bool is_portable;           // no library, and none of host_only_headers
};

const Names host_only_headers{"chrono",   "filesystem", "format", "fstream", "future",
                              "iostream", "print",      "regex",  "sstream", "thread"};

const std::map<std::string, LayerRule> engine_layers{
    {"engine/core", {{}, true}},
    {"engine/replay", {{"engine/core"}, true}},
    {"engine/audit", {{"engine/core"}, true}},
    {"engine/console", {{"engine/core", "engine/replay"}, true}},
    {"engine/formats", {{"engine/core", "engine/replay", "engine/audit"}, false}},
    {"engine/desktop",
     {{"engine/core", "engine/replay", "engine/audit", "engine/console", "engine/formats"}, false}},
    // Its "game.cpp" is the learner's.
    {"engine/sdk",
     {{"engine/core", "engine/console", "engine/desktop", "engine/web", "game.cpp"}, false}},
    {"engine/devtools",
     {{"engine/core", "engine/replay", "engine/console", "engine/formats", "engine/desktop",
       "engine/sdk"},
      false}},
    {"engine/web", {{"engine/core", "engine/replay", "engine/console"}, true}}};

// Every other directory under game/ is a game.
const LayerRule game_rule{{"engine/core"}, true};
const LayerRule lab_rule{{"engine/core", "engine/audit", "engine/console", "game/hunt"}, true};

Names list_subdirectories(const std::string& parent) {
    Names names;
    for (const auto& path : test::list_files(test::source_directory / parent)) {
        if (is_directory(path)) {
            names.push_back(engine::concat(parent, '/', path.filename().string()));
        }
    }
    return names;
}

// `header` includes its quotes or angle brackets. Standard headers have no extension.
bool is_allowed_include(const std::string& header, const std::string& directory,
                        const LayerRule& rule) {
    const std::string name = header.substr(1, header.find_first_of("\">", 1) - 1);
    if (header.starts_with('<')) {
        return !rule.is_portable ||
               (!name.contains('.') && !std::ranges::contains(host_only_headers, name));
    }
    const auto contains_header = [&](const std::string& parent) {
        return name == parent || name.starts_with(parent + '/');
    };
    return contains_header(directory) ||
           std::ranges::any_of(rule.allowed_directories, contains_header);
}

// Throws if `directory` does not exist.
Names find_forbidden_includes(const std::string& directory, const LayerRule& rule) {
    constexpr std::string_view directive = "\n#include ";
    Names forbidden;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator{test::source_directory / directory}) {
        const std::string text = file.is_regular_file() ? '\n' + test::read_contents(file) : "";
        for (auto start = text.find(directive); start != std::string::npos;
             start = text.find(directive, start)) {
            start += directive.size();
            const std::string header = text.substr(start, text.find('\n', start) - start);
            if (!is_allowed_include(header, directory, rule)) {
                forbidden.push_back(engine::concat(file.path().filename().string(), ": ", header));
            }
        }
    }
    return forbidden;
}

}  // namespace

TEST_CASE("Every engine directory is a listed layer and includes only the layers below it") {
    Names listed;
    for (const auto& [directory, rule] : engine_layers) {
        CAPTURE(directory);
        CHECK(find_forbidden_includes(directory, rule) == Names{});
        listed.push_back(directory);
    }
    CHECK(list_subdirectories("engine") == listed);
}

TEST_CASE("A game includes only the core and its own directory") {
    const Names directories = list_subdirectories("game");
    CHECK(std::ranges::contains(directories, "game/lab"));
    CHECK(std::ranges::contains(directories, "game/hunt"));
    for (const std::string& directory : directories) {
        CAPTURE(directory);
        CHECK(find_forbidden_includes(directory, directory == "game/lab" ? lab_rule : game_rule) ==
              Names{});
    }
}

TEST_CASE("The layer check detects a forbidden include and a missing directory") {
    CHECK_FALSE(find_forbidden_includes("engine/replay", {{}, true}).empty());
    CHECK_FALSE(is_allowed_include("<chrono>", "engine/core", game_rule));
    CHECK_FALSE(is_allowed_include("<png.h>", "engine/core", game_rule));
    CHECK_THROWS(find_forbidden_includes("engine/absent", game_rule));
}
