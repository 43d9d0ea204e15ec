#include "engine/console/medal.hpp"
#include "engine/console/score_verifier.hpp"
#include "engine/core/text.hpp"
#include "engine/desktop/cli/commands.hpp"
#include "engine/desktop/data_directory.hpp"
#include "engine/desktop/terminal.hpp"
#include "engine/formats/files.hpp"

namespace engine {

namespace {

std::string format_score_table(std::span<const Score> scores) {
    const Setup& setup = scores.front().replay.setup;
    std::string text = concat(setup.cartridge->title, ", ", name_of(setup.hitbox), " hitbox\n");
    for (int rank = 1; const Score& score : scores) {
        const std::optional<std::size_t> index = find_medal(*setup.cartridge, score.get_points());
        const std::string_view medal = index ? medal_names[*index] : "";
        text += concat("  ", rank++, '.', justify_right(concat(score.get_points()), 8), "  ",
                       justify_left(medal, 10), justify_left(score.format_day(), 12),
                       sanitize_text(score.location), '\n');
    }
    return text;
}

// A missing directory has no scores, but one that cannot be opened may have some.
void require_listable_if_present(const std::filesystem::path& directory) {
    std::error_code error;
    const std::filesystem::directory_iterator first{directory, error};
    if (error && error != std::errc::no_such_file_or_directory) {
        throw FileError{directory, concat("cannot list it: ", error.message())};
    }
}

}  // namespace

void run_scores_command(const ConsoleConfig& config, const Arguments& arguments) {
    require_listable_if_present(arguments.data_directory / score_key_prefix);
    RunsLoaded loaded;
    DataDirectory{arguments.data_directory, config.cartridges}.read_runs(score_key_prefix, loaded);
    ScoreVerifier verifier{std::move(loaded),
                           [&](const std::string& error) { print_message(config.id, error); }};
    ScoreTables tables;
    while (!verifier.is_finished()) {
        verifier.verify_batch(tables);
    }

    std::string text;
    for (const Cartridge& cartridge : config.cartridges) {
        for (const Hitbox hitbox : {Hitbox::shrunken, Hitbox::full}) {
            if (const auto scores = tables.get_top_scores(cartridge, hitbox); !scores.empty()) {
                text += concat(text.empty() ? "" : "\n", format_score_table(scores));
            }
        }
    }
    print(text.empty() ? "No scores yet.\n" : text);
}

}  // namespace engine
