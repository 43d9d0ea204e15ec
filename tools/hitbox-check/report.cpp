#include "tools/hitbox-check/report.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/desktop/terminal.hpp"
#include "tools/hitbox-check/signature.hpp"

namespace hitbox_check {
namespace {

using engine::concat;
using engine::Diagnosis;
using engine::justify_right;
using engine::Rect;
using engine::sanitize_text;

struct Advice {
    std::string_view mistake;
    std::string_view fix;
};

// In the order of Diagnosis.
constexpr std::array<Advice, 7> advice_by_diagnosis{{
    {"boxes that only touch count as a hit",
     "x + w is the first column outside a box. Test an overlap with <, and a gap with <="},
    {"it returns the opposite answer",
     "a gap on any side means no hit. Negate the result, or swap true and false"},
    {"it tests only x, or only y",
     "boxes hit only if they overlap across and down. Test both axes"},
    {"one overlapping axis, or one true inequality, counts as a hit",
     "all four inequalities must hold. Join them with \"and\""},
    {"each box is given the other's size",
     "add each position to its own size: ax + aw, and bx + bw"},
    {"it tests only whether a corner of one box is inside the other",
     "boxes can overlap with no such corner. Compare their edges instead"},
    {"it matches none of the common mistakes",
     "work through the call by hand, and compare each step with the rule"},
}};

std::string format_count(std::size_t count) {
    std::string digits = std::to_string(count);
    for (std::size_t index = digits.size(); index > 3; index -= 3) {
        digits.insert(index - 3, ",");
    }
    return digits;
}

std::string_view get_verdict_name(const FileResult& result) {
    if (!result.error.empty()) {
        return "error";
    }
    return result.counterexample ? "fail" : "pass";
}

std::string format_box_numbers(Rect box) {
    return concat(box.x, ' ', box.y, ' ', box.w, ' ', box.h);
}

// file, function, verdict, diagnosis and counterexample.
std::vector<std::string> make_row(const FileResult& result) {
    std::vector<std::string> row{result.path, result.function_name,
                                 std::string{get_verdict_name(result)}, "", ""};
    if (const auto& failure = result.counterexample) {
        row[3] = engine::get_diagnosis_name(failure->diagnosis);
        row[4] = concat(format_box_numbers(failure->test_case.a), ' ',
                        format_box_numbers(failure->test_case.b));
    }
    return row;
}

std::string draw_boxes(Rect a, Rect b) {
    const int left = std::min(a.x, b.x) - 1;
    const int right = std::max(a.x + a.w, b.x + b.w);
    const int top = std::min(a.y, b.y) - 1;
    const int bottom = std::max(a.y + a.h, b.y + b.h);
    const std::size_t cell_width = left < -9 ? 4 : 3;
    std::string picture = "      x";
    for (int x = left; x <= right; ++x) {
        picture += justify_right(std::to_string(x), cell_width);
    }
    for (int y = top; y <= bottom; ++y) {
        picture += concat(y == top ? "\n  y" : "\n   ", justify_right(std::to_string(y), 4));
        for (int x = left; x <= right; ++x) {
            const int index = (engine::covers_pixel(a, {x, y}) ? 1 : 0) +
                              (engine::covers_pixel(b, {x, y}) ? 2 : 0);
            picture += justify_right(concat(".AB#"[index]), cell_width);
        }
    }
    return picture + '\n';
}

std::string format_entry(std::string_view label, const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += concat("  ", engine::justify_left(label, 10), sanitize_text(line), '\n');
        label = "";
    }
    return text;
}

std::string describe_box(char name, Rect box) {
    return concat(name, " is ", box.w, 'x', box.h, " at (", box.x, ", ", box.y, ')');
}

std::string format_answers(const FileResult& result) {
    const auto& [a, b, is_hit_expected] = result.counterexample->test_case;
    const auto format_boolean = [&](bool value) {
        const std::string_view word = value ? "true" : "false";
        return result.language == Language::python ? engine::capitalise_text(word)
                                                   : std::string{word};
    };
    const int shared_count = engine::count_shared_pixels(a, b);
    const std::string reason = shared_count == 0   ? "no pixel"
                               : shared_count == 1 ? "1 pixel, marked #"
                                                   : concat(shared_count, " pixels, marked #");
    const std::string returned = format_boolean(!is_hit_expected);
    const bool is_boolean =
        result.returned_value == returned ||
        (result.language >= Language::c && is_one_of(result.returned_value, {"0", "1"}));
    return format_entry("expected",
                        {concat(format_boolean(is_hit_expected), ": they share ", reason)}) +
           format_entry("returned", {is_boolean ? returned
                                                : concat(result.returned_value,
                                                         ", which counts as ", returned)});
}

std::string format_advice(const FileResult& result) {
    const engine::Counterexample& failure = *result.counterexample;
    const auto get_advice = [](Diagnosis diagnosis) {
        return advice_by_diagnosis[std::to_underlying(diagnosis)];
    };
    std::vector<std::string> mistakes{concat(engine::get_diagnosis_name(failure.diagnosis), ": ",
                                             get_advice(failure.diagnosis).mistake)};
    std::vector<std::string> fixes{std::string{get_advice(failure.diagnosis).fix}};
    if (const Diagnosis second = failure.diagnosis_with_inclusive_edges;
        failure.diagnosis == Diagnosis::other && second != Diagnosis::other) {
        const Advice edges = get_advice(Diagnosis::inclusive_edges);
        mistakes = {concat("other: ", get_advice(second).mistake, ','),
                    concat("and ", edges.mistake)};
        fixes = {std::string{get_advice(second).fix}, std::string{edges.fix}};
    } else if (result.is_never_hit) {
        mistakes = {"other: it never reports a hit"};
        fixes = {"check that it returns its result, and the direction of each inequality"};
    }
    if (!result.unknown_fields.empty()) {
        mistakes.push_back(concat("it reads ", join_strings(result.unknown_fields, ", "),
                                  ", which the test's boxes do not have"));
    }
    return format_entry("mistake", mistakes) + format_entry("fix", fixes) +
           format_entry("rule",
                        {"ax < bx + bw and bx < ax + aw and ay < by + bh and by < ay + ah"});
}

// Spreadsheets evaluate a cell that starts with one of these, unless an apostrophe precedes it.
std::string escape_formula(const std::string& text) {
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    const bool is_formula = start < text.size() && std::string_view{"=+-@"}.contains(text[start]);
    return is_formula || (!text.empty() && start > 0) ? '\'' + text : text;
}

std::string quote_csv_cell(const std::string& text) {
    std::vector<std::string> lines;
    for (const auto line : std::views::split(text, '\n')) {
        lines.push_back(sanitize_text(std::string_view{line}));
    }
    std::string cell;
    for (const char character : join_strings(lines, "\n")) {
        cell.append(character == '"' ? 2 : 1, character);
    }
    return cell.find_first_of("\",;\n") == std::string::npos ? cell : concat('"', cell, '"');
}

// UTF-8 continuation bytes take no column.
std::size_t count_columns(const std::string& text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

std::string format_report(const FileResult& result) {
    const std::string heading = sanitize_text(
        concat(result.path, ": ", get_verdict_name(result), ": ", result.function_name));
    if (!result.error.empty()) {
        return concat(heading, result.function_name.empty() ? "" : ": ",
                      sanitize_text(result.error), '\n', format_entry("call", result.call));
    }
    if (!result.counterexample) {
        return concat(heading, " is right in all ", format_count(result.case_count), " cases\n");
    }
    const auto& [a, b, is_hit_expected] = result.counterexample->test_case;
    return concat(
        heading, " is wrong in ", format_count(result.counterexample->failure_count), " of ",
        format_count(result.case_count), " cases. The smallest:\n\n", draw_boxes(a, b), '\n',
        format_entry("boxes", {concat(describe_box('A', a), ", and ", describe_box('B', b))}),
        format_entry("call", result.call), format_answers(result), format_advice(result));
}

std::string format_table(std::span<const FileResult> results) {
    std::vector<std::vector<std::string>> rows{{"file", "function", "verdict", "details"}};
    for (const FileResult& result : results) {
        std::vector<std::string> row = make_row(result);
        if (result.counterexample) {
            row[3] += concat(": ", result.call.size() == 1 ? result.call[0] : row[4]);
        } else {
            row[3] =
                result.has_passed() ? format_count(result.case_count) + " cases" : result.error;
        }
        row.pop_back();
        std::ranges::transform(row, row.begin(), sanitize_text);
        rows.push_back(row);
    }
    std::array<std::size_t, 3> widths{};
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < widths.size(); ++column) {
            widths[column] = std::max(widths[column], count_columns(row[column]) + 2);
        }
    }
    std::string table;
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < widths.size(); ++column) {
            table += row[column] + std::string(widths[column] - count_columns(row[column]), ' ');
        }
        table += row.back() + '\n';
    }
    const auto count_verdict = [&](std::string_view name) {
        return concat(std::ranges::count(results, name, get_verdict_name), ' ', name);
    };
    const bool has_failure = std::ranges::contains(results, "fail", get_verdict_name);
    return concat(table, '\n', count_verdict("pass"), ", ", count_verdict("fail"), ", ",
                  count_verdict("error"),
                  has_failure ? ". Check one file alone to see its picture and its fix.\n" : ".\n");
}

std::string format_csv(std::span<const FileResult> results) {
    std::string csv = "file,function,verdict,diagnosis,counterexample\n";
    for (const FileResult& result : results) {
        std::vector<std::string> row = make_row(result);
        row[0] = quote_csv_cell(escape_formula(row[0]));
        row[1] = quote_csv_cell(escape_formula(row[1]));
        csv += join_strings(row, ",") + '\n';
    }
    return csv;
}

}  // namespace hitbox_check
