#include "tools/hitbox-check/candidates.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "engine/core/text.hpp"

namespace hitbox_check {
namespace {

// With the stems of the word in Spanish, Portuguese, German, Polish and Japanese.
constexpr std::array<std::string_view, 16> collision_stems{
    "colli", "overlap", "intersect", "aabb",   "touch", "crash", "contact", "bump",
    "clash", "colis",   "colid",     "choque", "kolli", "koliz", "atari",   "shoutotsu"};

// The lower-case words of snake_case or camelCase.
std::vector<std::string> split_identifier(std::string_view name) {
    std::vector<std::string> words{""};
    unsigned char previous = 0;
    for (const unsigned char character : name) {
        if (std::isalpha(character) == 0 ||
            (std::isupper(character) != 0 && std::islower(previous) != 0)) {
            words.emplace_back();
        }
        if (std::isalpha(character) != 0) {
            words.back() += static_cast<char>(std::tolower(character));
        }
        previous = character;
    }
    std::erase(words, "");
    return words;
}

// Lua and older JavaScript give defaults in the body: `margin = margin or 0`.
bool has_default_in_body(std::string_view parameter, Tokens body) {
    for (std::size_t index = 0; index < body.size(); ++index) {
        const std::string_view next = get_text_at(body, index + 1);
        if (body[index].text == parameter &&
            is_one_of(get_text_at(body, index - 1), {"=", "(", "if", "not", "typeof"}) &&
            (is_one_of(next, {"or", "||", "??", "then"}) ||
             (is_one_of(next, {"==", "==="}) &&
              is_one_of(get_text_at(body, index + 2),
                        {"nil", "null", "undefined", "'undefined'", "\"undefined\""})))) {
            return true;
        }
    }
    return false;
}

// The field that a name such as `w1`, `player_width`, `aw` or `wa` stands for, or null.
const BoxField* find_field_in_name(std::string_view name) {
    std::vector<std::string> words = split_identifier(name);
    if (words.size() == 1 && words[0].size() == 2) {
        words = {words[0].substr(0, 1), words[0].substr(1)};
    }
    const BoxField* match = nullptr;
    for (const std::string& word : words) {
        if (const BoxField* const field = find_box_field(word == "s" ? "size" : word)) {
            if (match != nullptr) {
                return nullptr;
            }
            match = field;
        }
    }
    return match;
}

}  // namespace

std::vector<NumberParameter> match_number_parameters(const Function& function, Language language,
                                                     int argument_count) {
    std::vector<NumberParameter> numbers;
    std::array<int, 4> counts{};  // of the fields that determine x, y, w and h
    for (const Tokens parameter : std::span{function.parameters}.first(argument_count)) {
        const Tokens head = parameter.first(find_token(parameter, "="));
        const BoxField* const field =
            find_field_in_name(get_text_at(head, language >= Language::c ? head.size() - 1 : 0));
        if (field == nullptr) {
            return {};
        }
        numbers.push_back({counts[std::max(field->index, field->added_index)]++, field});
    }
    return counts == std::array{2, 2, 2, argument_count - 6} ? numbers
                                                             : std::vector<NumberParameter>{};
}

int choose_argument_count(const Function& function, Language language) {
    std::vector<Tokens> parameters;
    std::size_t required_count = 0;
    for (const Tokens parameter : function.parameters) {
        if (is_one_of(parameter[0].text, {"*", "..."})) {
            break;
        }
        if (parameter[0].text != "/") {
            parameters.push_back(parameter);
            const bool is_optional =
                has_token(parameter, "=") ||
                ((language == Language::lua || language == Language::javascript) &&
                 has_default_in_body(parameter[0].text, function.body));
            required_count = is_optional ? required_count : parameters.size();
        }
    }
    // With optional parameters several counts fit. The fourth of two squares is named like an x.
    const bool fits_six = required_count <= 6 && parameters.size() >= 6;
    const bool fits_eight = required_count <= 8 && parameters.size() >= 8;
    const auto is_x = [](const std::string& word) {
        return word.size() <= 2 && word.contains('x');
    };
    if (fits_eight && !(fits_six && std::ranges::any_of(
                                        split_identifier(get_source_text(parameters[3])), is_x))) {
        return 8;
    }
    if (fits_six) {
        return 6;
    }
    return required_count <= 2 && parameters.size() >= 2 ? 2 : 0;
}

bool has_collision_like_name(const Function& function) {
    const std::string name = engine::to_lower_case(function.name);
    const auto is_collision_word = [](const std::string& word) {
        return (word.contains("hit") && !word.contains("white") && !word.contains("archit")) ||
               is_one_of(word, {"col", "coll"});
    };
    return std::ranges::any_of(collision_stems, [&](auto stem) { return name.contains(stem); }) ||
           std::ranges::any_of(split_identifier(function.name), is_collision_word) ||
           is_one_of(name, {"default", "exports"});
}

bool is_unlikely_box_test(const Function& function) {
    const auto is_unlikely_word = [](const std::string& word) {
        return is_one_of(word, {"circle", "circles", "sphere", "spheres", "point", "line", "lines",
                                "segment", "segments", "ray", "draw", "render", "resolve", "handle",
                                "on", "default", "exports"});
    };
    return !function.returns_value ||
           std::ranges::any_of(split_identifier(function.name), is_unlikely_word);
}

}  // namespace hitbox_check
