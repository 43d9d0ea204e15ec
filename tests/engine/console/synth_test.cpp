#include "engine/console/synth.hpp"

#include <algorithm>

#include "engine/console/resources.hpp"
#include "game/cartridges.hpp"
#include "tests/support/catch.hpp"

using namespace engine;

TEST_CASE("A note has its pitch and its length") {
    const std::string wave = GENERATE("square", "pulse", "triangle");
    const auto samples = synthesize("step 500\nvoice " + wave + " 5 hold\nA4 - | . .");
    REQUIRE(samples.size() == 2 * sample_rate);
    int cycles = 0;
    for (int i = 1; i < sample_rate; ++i) {
        cycles += static_cast<int>(samples[i - 1] < 0 && samples[i] >= 0);
    }
    CHECK(cycles == Approx(440).margin(2));
    CHECK(std::count(samples.begin() + sample_rate, samples.end(), 0) == sample_rate);
}

TEST_CASE("A short voice repeats under a long one") {
    const auto samples = synthesize("step 100\nvoice square 1 hold\n. .\nvoice noise 5 fade\nc5");
    const auto middle = samples.begin() + std::ssize(samples) / 2;
    CHECK(*std::ranges::max_element(samples) > 1000);
    CHECK(std::equal(samples.begin(), middle, middle));
}

TEST_CASE("A wrong note or voice is refused with its file and line") {
    const auto [notes, expected] = GENERATE(table<std::string, std::string>({
        {"voice square 5 hold\n\nc4 h4", "a.txt:3: 'h4' is not a note"},
        {"voice square 5 hold\nc4>", "a.txt:2: '' is not a note"},
        {"c4", "a.txt:1: notes need a voice"},
        {"voice sine 5 hold", "a.txt:1: unknown wave 'sine'; use square"},
        {"voice square 50 hold", "a.txt:1: a volume must be from 1 to 9"},
        {"voice square 5 hold\nvoice square 5", "a.txt:2: write 'step MILLISECONDS' or"},
        {"step 999999", "a.txt:1: a step's milliseconds must be from 1 to 10000"},
    }));
    CHECK_THROWS_WITH(synthesize(notes, "a.txt"), mentions(expected));
}

TEST_CASE("Every tune and effect is audible and never clips") {
    std::vector<Resource> sounds{console_resources.files.begin(), console_resources.files.end()};
    for (const Cartridge& cartridge : game::cartridges()) {
        REQUIRE(cartridge.find_tune() != nullptr);
        sounds.append_range(cartridge.resources->files);
    }
    std::erase_if(sounds, [](const Resource& file) { return !file.text.contains("\nvoice "); });
    CHECK(sounds.size() > 20);
    for (const Resource& sound : sounds) {
        CAPTURE(sound.path);
        const auto samples = synthesize(sound.text, sound.path);
        REQUIRE_FALSE(samples.empty());
        const auto [low, high] = std::ranges::minmax(samples);
        CHECK(high > 2000);
        CHECK(std::max(-low, +high) < INT16_MAX);
    }
}
