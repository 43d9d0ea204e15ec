// Watches a game's files on a thread, and builds the game whenever they change.
#pragma once

#include <mutex>
#include <thread>

#include "engine/desktop/temporary_directory.hpp"
#include "engine/devtools/compiler.hpp"
#include "engine/devtools/resource_pack.hpp"

namespace engine {

struct GameBuild {
    std::filesystem::path module{};  // empty if the build failed
    ResourcePack resources{};
    std::string diagnostics{};                              // errors or warnings
    std::shared_ptr<const TemporaryDirectory> directory{};  // contains `module`
};

class GameBuilder {
public:
    // Starts the first build. `compiler` must outlive the builder.
    explicit GameBuilder(const GameCompiler& compiler);

    // The latest build, unless it has been taken already.
    std::optional<GameBuild> take_build();

private:
    void watch_files(const std::stop_token& stop);
    GameBuild build_game(const std::string& source_stamps);

    const GameCompiler& compiler_;
    GameBuild compiled_;           // the last successful compilation, with no resources
    std::string compiled_stamps_;  // of its sources
    std::mutex mutex_;
    std::optional<GameBuild> latest_;
    std::jthread thread_;
};

}  // namespace engine
