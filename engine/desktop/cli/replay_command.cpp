#include "engine/console/skin_notice.hpp"
#include "engine/core/text.hpp"
#include "engine/desktop/cli/commands.hpp"
#include "engine/desktop/cli/progress_bar.hpp"
#include "engine/desktop/output_file.hpp"
#include "engine/desktop/picture_output.hpp"
#include "engine/desktop/replay_gif.hpp"
#include "engine/desktop/terminal.hpp"
#include "engine/formats/png_writer.hpp"
#include "engine/formats/sprite_sheet.hpp"
#include "engine/replay/trace.hpp"

namespace engine {

namespace {

// Returns the paths of the pictures to write.
std::vector<std::filesystem::path> check_replay_outputs(const Arguments& arguments) {
    std::vector<std::filesystem::path> inputs;
    if (arguments.sprites) {
        inputs = list_sheet_files(*arguments.sprites);
    }
    if (std::error_code ignored; std::filesystem::exists(arguments.run, ignored)) {
        inputs.emplace_back(arguments.run);
    }
    std::vector<std::filesystem::path> outputs;
    for (const auto& output : {arguments.screenshot, arguments.gif}) {
        if (output) {
            outputs.push_back(*output);
        }
    }
    check_picture_outputs(outputs, inputs, arguments.force);
    if (arguments.trace && includes_stdout(outputs)) {
        throw std::runtime_error{"--trace and a picture cannot both go to stdout"};
    }
    return outputs;
}

LoadedSkin load_replay_skin(const Arguments& arguments, const Cartridge& cartridge) {
    if (!arguments.sprites) {
        return {};
    }
    LoadedSkin loaded = load_skin(*arguments.sprites, arguments.transparency_key);
    if (const std::optional<std::string> notice = describe_ignored_skin(cartridge)) {
        loaded.messages.push_back(*notice);
    }
    return loaded;
}

RunRenderer render_until(const Replay& replay, const Skin& skin, int tick) {
    RunRenderer renderer{replay.setup, skin};
    if (!replay.ranked) {
        renderer.mark_unranked();
    }
    advance_to_tick(renderer, replay.input, tick);
    return renderer;
}

void save_screenshot(const Arguments& arguments, const Replay& replay, const Skin& skin) {
    const RunRenderer renderer = render_until(replay, skin, replay.input.ticks());
    Canvas canvas;
    renderer.draw(canvas);
    write_picture(*arguments.screenshot,
                  encode_png(canvas, skin.palette(), arguments.scale.value_or(1)));
}

void save_gif(const Arguments& arguments, const Replay& replay, const Skin& skin) {
    const int end = play_back(replay).tick();
    const int from = arguments.from.value_or(0);
    const int to = std::min(arguments.to.value_or(end), end);
    if (from > end) {
        throw std::runtime_error{concat("--from ", from, " is past the run's last tick, ", end)};
    }
    if (from > to) {
        throw std::runtime_error{concat("--from ", from, " comes after --to ", to)};
    }
    RunRenderer renderer = render_until(replay, skin, from);

    // A file has a temporary name to remove first. A stream has none, and may block.
    if (!is_stream(*arguments.gif)) {
        catch_stop_signals();
    }
    OutputFile output{*arguments.gif};
    GifWriter gif{std::bind_front(&OutputFile::write, &output), skin.palette(),
                  arguments.scale.value_or(1)};
    ProgressBar bar;
    encode_replay_gif(renderer, replay.input, to, gif, [&](int tick) {
        if (is_stop_requested()) {
            throw FileError{*arguments.gif, "interrupted, so it was not written"};
        }
        bar.show(tick - from, to - from);
    });
    gif.finish();
    output.commit();
    release_stop_signals();
}

}  // namespace

void run_replay_command(const ConsoleConfig& config, const Arguments& arguments) {
    release_stop_signals();
    const Replay replay = load_run_argument(arguments.run, config.cartridges);
    const auto [skin, skin_messages] = load_replay_skin(arguments, *replay.setup.cartridge);
    const std::vector<std::filesystem::path> outputs = check_replay_outputs(arguments);
    for (const std::string& message : skin_messages) {
        print_message(config.id, message);
    }
    if (arguments.gif) {
        save_gif(arguments, replay, skin);
    }
    if (arguments.screenshot) {
        save_screenshot(arguments, replay, skin);
    }

    const Run run = arguments.trace ? write_trace(replay, print) : play_back(replay);
    const int score = run.status().score;
    if (!arguments.trace) {
        print_beside_pictures(
            concat(run.cartridge().id, ": score ", score, ", ticks ", run.tick(), '\n'), outputs);
    }
    if (replay.score && *replay.score != score) {
        throw FileError{arguments.run, describe_score_mismatch(*replay.score, score)};
    }
}

}  // namespace engine
