// Compares a collision function's answers with the oracle's, and diagnoses the mistake.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "engine/audit/collision_cases.hpp"

namespace engine {

// In order of precedence.
enum class Diagnosis {
    inclusive_edges,
    inverted,
    one_axis,
    or_instead_of_and,
    swapped_sizes,
    corners_only,
    other,
};

// For example "inclusive-edges".
std::string_view get_diagnosis_name(Diagnosis diagnosis);

struct Counterexample {
    std::size_t index;  // into the cases
    CollisionCase test_case;
    std::size_t failure_count;  // of all the cases, this one included
    Diagnosis diagnosis;

    // For `other`: the diagnosis that explains the answers together with inclusive edges, if any.
    Diagnosis diagnosis_with_inclusive_edges;
};

// The smallest failing case: it has the least total size, then no negative coordinate if possible,
// then the least distance from the origin. answers[i] is the function's result for cases[i].
std::optional<Counterexample> find_counterexample(std::span<const CollisionCase> cases,
                                                  const std::vector<bool>& answers);

std::optional<Counterexample> find_counterexample(std::span<const CollisionCase> cases,
                                                  const std::function<bool(Rect, Rect)>& function);

}  // namespace engine
