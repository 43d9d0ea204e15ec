#include "engine/devtools/builder.hpp"

#include <algorithm>
#include <utility>

#include <sys/stat.h>

#include "engine/core/text.hpp"

namespace engine {

namespace fs = std::filesystem;

namespace {

constexpr std::chrono::milliseconds file_poll_interval{15};
constexpr std::array source_extensions{".cpp", ".hpp", ".h",   ".cc",  ".hh",
                                       ".cxx", ".hxx", ".inc", ".inl", ".ipp"};

// The name, inode, size and change time of every watched file.
struct ProjectStamps {
    std::string sources;
    std::string resources;

    friend bool operator==(const ProjectStamps&, const ProjectStamps&) = default;
};

// Unlike the modification time, the change time cannot be preserved by a copy.
std::string read_file_stamp(const fs::path& path) {
    struct stat status{};
    stat(path.c_str(), &status);
    return concat(path.string(), ':', status.st_ino, ':', status.st_size, ':',
                  status.st_ctim.tv_sec, ':', status.st_ctim.tv_nsec, '\n');
}

// Polling sees every way of saving, and works on file systems that send no notifications.
ProjectStamps read_project_stamps(const fs::path& directory) {
    constexpr auto options = fs::directory_options::skip_permission_denied |
                             fs::directory_options::follow_directory_symlink;
    const std::string resource_prefix = directory / "res" / "";
    ProjectStamps stamps;
    std::error_code error;  // a file may disappear during the scan
    for (fs::recursive_directory_iterator entry{directory, options, error};
         entry != std::default_sentinel; entry.increment(error)) {
        const fs::path& path = entry->path();
        if (is_ignored_file_name(path.filename().string())) {
            entry.disable_recursion_pending();
        } else if (entry->is_directory(error)) {
            if (path == directory / "build" || exists(path / "CMakeCache.txt", error)) {
                entry.disable_recursion_pending();
            }
        } else if (path.native().starts_with(resource_prefix)) {
            stamps.resources += read_file_stamp(path);
        } else if (std::ranges::contains(source_extensions, path.extension().native())) {
            stamps.sources += read_file_stamp(path);
        }
    }
    return stamps;
}

}  // namespace

GameBuilder::GameBuilder(const GameCompiler& compiler)
    : compiler_{compiler}, thread_{[this](const std::stop_token& stop) { watch_files(stop); }} {}

std::optional<GameBuild> GameBuilder::take_build() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(latest_, std::nullopt);
}

void GameBuilder::watch_files(const std::stop_token& stop) {
    const fs::path& directory = compiler_.get_project().directory;
    std::optional<ProjectStamps> built_stamps;
    ProjectStamps previous_stamps;
    for (; !stop.stop_requested(); std::this_thread::sleep_for(file_poll_interval)) {
        // A save takes several steps, so the files must be the same in two successive polls.
        const ProjectStamps stamps = read_project_stamps(directory);
        if (std::exchange(previous_stamps, stamps) != stamps || stamps == built_stamps) {
            continue;
        }
        GameBuild build = build_game(stamps.sources);
        // If they have changed again, the result is out of date, and may be of a partial file.
        if (read_project_stamps(directory) == stamps) {
            built_stamps = stamps;
            const std::scoped_lock lock{mutex_};
            latest_ = std::move(build);
        }
    }
}

GameBuild GameBuilder::build_game(const std::string& source_stamps) {
    try {
        ResourcePack resources = load_resource_pack(compiler_.get_project());
        std::string warnings;
        if (!compiled_.directory || compiled_stamps_ != source_stamps) {
            const auto directory = std::make_shared<const TemporaryDirectory>();
            const fs::path module = directory->get_path() / "game.so";
            warnings = compiler_.compile_game({"-shared", "-o", module});
            compiled_ = {.module = module, .directory = directory};
            compiled_stamps_ = source_stamps;
        }
        return {compiled_.module, std::move(resources), warnings, compiled_.directory};
    } catch (const std::exception& error) {
        return {.diagnostics = error.what()};
    }
}

}  // namespace engine
