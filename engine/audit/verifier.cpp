#include "engine/audit/verifier.hpp"

#include <array>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace engine {
namespace {

bool share_column(Rect a, Rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w;
}

bool share_row(Rect a, Rect b) {
    return a.y < b.y + b.h && b.y < a.y + a.h;
}

bool share_column_and_row(Rect a, Rect b) {
    return share_column(a, b) && share_row(a, b);
}

bool has_corner_inside(Rect a, Rect b) {
    const int last_x = a.x + a.w - 1;
    const int last_y = a.y + a.h - 1;
    return covers_pixel(b, {a.x, a.y}) || covers_pixel(b, {last_x, a.y}) ||
           covers_pixel(b, {a.x, last_y}) || covers_pixel(b, {last_x, last_y});
}

// A function that makes one known mistake.
struct MistakeModel {
    Diagnosis diagnosis;
    bool (*get_answer)(Rect a, Rect b);
    bool allows_inclusive_edges = false;
};

constexpr std::array<MistakeModel, 10> mistake_models{{
    {Diagnosis::inclusive_edges, share_column_and_row, true},
    {Diagnosis::inverted, [](Rect a, Rect b) { return !share_column_and_row(a, b); }, true},
    {Diagnosis::one_axis, share_column},
    {Diagnosis::one_axis, share_row},
    {Diagnosis::or_instead_of_and,
     [](Rect a, Rect b) { return share_column(a, b) || share_row(a, b); }},
    // At least one of the four inequalities holds for any two boxes that have an area.
    {Diagnosis::or_instead_of_and, [](Rect, Rect) { return true; }},
    {Diagnosis::swapped_sizes,
     [](Rect a, Rect b) {
         return share_column_and_row({a.x, a.y, b.w, b.h}, {b.x, b.y, a.w, a.h});
     }},
    {Diagnosis::corners_only, has_corner_inside},
    {Diagnosis::corners_only, [](Rect a, Rect b) { return has_corner_inside(b, a); }},
    {Diagnosis::corners_only,
     [](Rect a, Rect b) { return has_corner_inside(a, b) || has_corner_inside(b, a); }},
}};

// One more column and row has the same effect as <= in place of <.
Rect include_far_edges(Rect box) {
    return {box.x, box.y, box.w + 1, box.h + 1};
}

Diagnosis diagnose_answers(std::span<const CollisionCase> cases, const std::vector<bool>& answers,
                           bool always_allows_inclusive_edges) {
    for (const MistakeModel& model : mistake_models) {
        const auto explains_answer = [&](const CollisionCase& test_case, bool answer) {
            return answer == model.get_answer(test_case.a, test_case.b) ||
                   ((always_allows_inclusive_edges || model.allows_inclusive_edges) &&
                    answer == model.get_answer(include_far_edges(test_case.a),
                                               include_far_edges(test_case.b)));
        };
        if (std::equal(cases.begin(), cases.end(), answers.begin(), explains_answer)) {
            return model.diagnosis;
        }
    }
    return Diagnosis::other;
}

auto get_case_size(const CollisionCase& test_case) {
    const Rect a = test_case.a;
    const Rect b = test_case.b;
    const int distance_a = std::abs(a.x) + std::abs(a.y);
    const int distance_b = std::abs(b.x) + std::abs(b.y);
    return std::tuple{a.w + a.h + b.w + b.h, std::min({a.x, a.y, b.x, b.y}) < 0,
                      distance_a + distance_b, distance_a};
}

}  // namespace

std::string_view get_diagnosis_name(Diagnosis diagnosis) {
    constexpr std::array<std::string_view, 7> names{
        "inclusive-edges", "inverted",     "one-axis", "or-instead-of-and",
        "swapped-sizes",   "corners-only", "other"};
    return names[std::to_underlying(diagnosis)];
}

std::optional<Counterexample> find_counterexample(std::span<const CollisionCase> cases,
                                                  const std::vector<bool>& answers) {
    std::size_t failure_count = 0;
    std::size_t smallest = 0;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        if (answers[index] != cases[index].is_hit_expected) {
            ++failure_count;
            if (failure_count == 1 ||
                get_case_size(cases[index]) < get_case_size(cases[smallest])) {
                smallest = index;
            }
        }
    }
    if (failure_count == 0) {
        return std::nullopt;
    }
    return Counterexample{.index = smallest,
                          .test_case = cases[smallest],
                          .failure_count = failure_count,
                          .diagnosis = diagnose_answers(cases, answers, false),
                          .diagnosis_with_inclusive_edges = diagnose_answers(cases, answers, true)};
}

std::optional<Counterexample> find_counterexample(std::span<const CollisionCase> cases,
                                                  const std::function<bool(Rect, Rect)>& function) {
    std::vector<bool> answers;
    for (const CollisionCase& test_case : cases) {
        answers.push_back(function(test_case.a, test_case.b));
    }
    return find_counterexample(cases, answers);
}

}  // namespace engine
