#pragma once

#include "engine/console/config.hpp"
#include "engine/console/frame_recorder.hpp"
#include "engine/console/run_store.hpp"
#include "engine/console/settings_store.hpp"
#include "engine/console/ui.hpp"

namespace engine {

// Copies the run's link to the clipboard, or its replay code if the host has no base URL.
using ShareFunction = std::function<void(const Replay&)>;

// Owned by the console. Only screen factories see all of it.
struct Services {
    Services(ConsoleConfig console_config, Host& console_host, const LaunchOptions& launch)
        : config{std::move(console_config)},
          host{console_host},
          settings{config, launch, host, notices},
          fixed_seed{launch.seed} {}
    Services(const Services&) = delete;
    Services& operator=(const Services&) = delete;

    ShareFunction make_share_function();

    ConsoleConfig config;
    Host& host;
    Notices notices{host};
    SettingsStore settings;
    RunStore runs{host, notices};
    FrameRecorder frame_recorder{host};
    Ui ui{settings.get(), notices};
    std::optional<std::uint32_t> fixed_seed;
};

}  // namespace engine
