#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

TEST_CASE("Candy Hunt reproduces the reference traces byte for byte") {
    const std::string name =
        GENERATE("practice-full", "practice-toggle", "classic", "arcade", "arcade-full");
    CAPTURE(name);
    if (const auto directory = test::find_shared_file("reference")) {
        const test::Outcome outcome =
            test::run({test::candy_hunt, "replay", *directory / (name + ".toml"), "--trace"});
        CHECK(outcome.status == 0);
        CHECK((outcome.out == test::read_contents(*directory / (name + ".csv"))));
    }
}
