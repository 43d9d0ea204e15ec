#pragma once

#include <filesystem>

#include "engine/console/host.hpp"

namespace engine {

// The desktop's storage: settings.toml, a replay file KEY.toml per run, and pictures/. Every
// function blocks. Those that write throw a FileError on failure.
class DataDirectory {
public:
    DataDirectory(std::filesystem::path path, Cartridges cartridges)
        : path_{std::move(path)}, cartridges_{cartridges} {}

    StoredSettings read_settings() const;
    void write_settings(const std::vector<Setting>& changes) const;

    // The runs in the subdirectory `key_prefix`, which need not exist.
    void read_runs(std::string_view key_prefix, RunsLoaded& loaded) const;
    RunsLoaded read_all_runs() const;
    void write_run(const std::string& key, const Replay& replay) const;
    void remove_run(const std::string& key) const;

    // Returns the new file's path.
    std::filesystem::path write_capture(const Capture& capture, Date date) const;

    void remove_temporary_files() const;

private:
    std::filesystem::path get_settings_path() const { return path_ / "settings.toml"; }
    std::filesystem::path get_run_path(std::string_view key) const;
    StoredRun read_run(std::string key, const std::filesystem::path& file) const;

    std::filesystem::path path_;
    Cartridges cartridges_;
};

}  // namespace engine
