#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

TEST_CASE("Encode prints only a code - and a code or a link or a file of one is a run") {
    const test::TemporaryDirectory directory;
    const std::string file = test::source_directory / "tests/golden/replays-1/arcade.toml";
    const test::Outcome encoded = test::run({test::candy_hunt, "encode", file});
    REQUIRE(encoded.status == 0);
    CHECK(encoded.out.find_first_of(" \n") == encoded.out.size() - 1);

    const std::string expected = test::run({test::candy_hunt, "replay", file}).out;
    REQUIRE(expected.starts_with("arcade: score "));
    for (const std::string& argument :
         {' ' + encoded.out, "https://example.org/game.html#race=" + encoded.out,
          directory.write("code.txt", "\xef\xbb\xbf\r\n\r\n" + encoded.out + "\r\n").string()}) {
        CHECK(test::run({test::candy_hunt, "replay", argument}).out == expected);
        CHECK(test::run({test::candy_hunt, "encode", argument}).out == encoded.out);
    }
    CHECK(
        test::is_refused(test::run({test::candy_hunt, "race", encoded.out.substr(0, 40)}), "code"));
    CHECK(test::is_refused(test::run({test::candy_hunt, "race", "absent.toml"}), "cannot read"));
}

TEST_CASE("A daily run cannot have another seed") {
    CHECK(test::is_refused(test::run({test::candy_hunt, "play", "hop", "--daily", "--seed", "1"}),
                           "--daily"));
}
