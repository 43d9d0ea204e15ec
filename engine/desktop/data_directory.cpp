#include "engine/desktop/data_directory.hpp"

#include "engine/core/text.hpp"
#include "engine/desktop/output_file.hpp"
#include "engine/formats/gif_writer.hpp"
#include "engine/formats/png_writer.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/formats/settings_file.hpp"

namespace engine {

static_assert(max_capture_frames_per_second <= max_gif_frames_per_second);

StoredSettings DataDirectory::read_settings() const {
    StoredSettings settings;
    try {
        const std::filesystem::path path = get_settings_path();
        const SettingsFile file = read_settings_file(path);
        for (const auto& [name, value, line] : file.entries) {
            settings.values.push_back({name, value, concat(path.string(), ':', line)});
        }
        settings.value_errors = file.errors;
        settings.error = file.syntax_error;
    } catch (const FileError& error) {
        settings.error = error.what();
    }
    return settings;
}

void DataDirectory::write_settings(const std::vector<Setting>& changes) const {
    const std::filesystem::path path = get_settings_path();
    update_file(path, max_settings_file_bytes, [&](std::string text) {
        for (const Setting& change : changes) {
            text = edit_settings_text(text, path, change.name, change.value);
        }
        return text;
    });
}

void DataDirectory::read_runs(std::string_view key_prefix, RunsLoaded& loaded) const {
    const std::filesystem::path directory = path_ / key_prefix;
    std::error_code error;
    if (!exists(directory, error)) {
        return;
    }
    std::vector<std::filesystem::path> files;
    for (std::filesystem::directory_iterator entry{directory, error}; !error && entry != end(entry);
         entry.increment(error)) {
        if (to_lower_case(entry->path().extension().string()) == ".toml") {
            files.push_back(entry->path());
        }
    }
    if (error) {
        loaded.errors.push_back(concat(directory.string(), ": cannot list it: ", error.message()));
    }
    std::ranges::sort(files);
    for (const std::filesystem::path& file : files) {
        try {
            loaded.runs.push_back(read_run(concat(key_prefix, file.stem().string()), file));
        } catch (const FileError& read_error) {
            loaded.errors.emplace_back(read_error.what());
        }
    }
}

RunsLoaded DataDirectory::read_all_runs() const {
    RunsLoaded loaded;
    read_runs(score_key_prefix, loaded);
    read_runs(daily_key_prefix, loaded);
    try {
        loaded.runs.push_back(read_run(std::string{last_run_key}, get_run_path(last_run_key)));
    } catch (const FileError&) {  // NOLINT(bugprone-empty-catch): the next run replaces the file
    }
    return loaded;
}

void DataDirectory::write_run(const std::string& key, const Replay& replay) const {
    write_file(get_run_path(key), format_replay(replay));
}

void DataDirectory::remove_run(const std::string& key) const {
    std::error_code error;
    std::filesystem::remove(get_run_path(key), error);
    if (error) {
        throw FileError{get_run_path(key), concat("cannot remove it: ", error.message())};
    }
}

std::filesystem::path DataDirectory::write_capture(const Capture& capture, Date date) const {
    const bool is_gif = capture.format == CaptureFormat::gif;
    std::filesystem::path path =
        make_unused_path(path_ / "pictures" / format_file_stamp(date), is_gif ? ".gif" : ".png");
    OutputFile output{path};
    if (is_gif) {
        GifWriter gif{std::bind_front(&OutputFile::write, &output), capture.palette, capture.scale};
        for (const CapturedFrame& frame : capture.frames) {
            gif.add(*frame.canvas, frame.seconds);
        }
        gif.finish();
    } else {
        output.write(encode_png(*capture.frames.front().canvas, capture.palette, capture.scale));
    }
    output.commit();
    return path;
}

void DataDirectory::remove_temporary_files() const {
    for (const std::string_view name :
         std::to_array<std::string_view>({".", score_key_prefix, daily_key_prefix, "pictures"})) {
        remove_stale_temporary_files(path_ / name);
    }
}

std::filesystem::path DataDirectory::get_run_path(std::string_view key) const {
    return path_ / concat(key, ".toml");
}

StoredRun DataDirectory::read_run(std::string key, const std::filesystem::path& file) const {
    // Reading a pipe would block the worker.
    if (std::error_code error; !is_regular_file(file, error)) {
        throw FileError{file, "not a file"};
    }
    return {std::move(key), read_replay(file, cartridges_), file.string()};
}

}  // namespace engine
