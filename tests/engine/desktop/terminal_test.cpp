#include "engine/desktop/terminal.hpp"

#include "tests/support/catch.hpp"

using engine::sanitize_text;

TEST_CASE("Control characters and invalid UTF-8 never reach the terminal") {
    CHECK(sanitize_text("a\x1b[2J\n\x7f") == "a?[2J??");
    // C1, line and paragraph separators, and every kind of bidirectional control.
    for (const std::string control :
         {"\u0080", "\u009b", "\u009f", "\u2028", "\u2029", "\u061c", "\u200e", "\u200f"}) {
        CHECK(sanitize_text("a" + control + "z") == "a?z");
    }
    CHECK(sanitize_text("\u202a\u202c\u202e\u202c\u2066\u2069") == "??????");
    CHECK(sanitize_text("a\x9b"
                        "z") == "a?z");
    CHECK(sanitize_text("é\x9b") == "é?");
    CHECK(sanitize_text("\xe0\x82\x9b") == "???");  // an overlong form of U+009B
    CHECK(sanitize_text("\xe2\x80") == "??");
}

TEST_CASE("Text in any script reaches the terminal unchanged") {
    const std::string text = "Ûé ě お菓子 שלום 🍬\u00a0\u2027\u202f";
    CHECK(sanitize_text(text) == text);
}
