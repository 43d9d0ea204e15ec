#pragma once

#include <array>
#include <string_view>

namespace candy_bot {

// Durations are in milliseconds, so that a skill means the same at every tick rate.
struct Skill {
    std::string_view name;
    int reaction_ms;           // the age of the newest state that the bot may read
    int look_ahead_ms;         // the length of a plan
    int timing_error_ms;       // a button change is early or late by up to this much
    int lapse_percent;         // of searches, in which it overlooks every hazard
    int decision_interval_ms;  // between searches
    int random_plan_count;     // in each search
    int banking_candy_count;   // in Midnight, the sack size at which it heads for the porch
};

inline constexpr std::array skills{Skill{.name = "novice",
                                         .reaction_ms = 500,
                                         .look_ahead_ms = 400,
                                         .timing_error_ms = 133,
                                         .lapse_percent = 55,
                                         .decision_interval_ms = 267,
                                         .random_plan_count = 2,
                                         .banking_candy_count = 4},
                                   Skill{.name = "intermediate",
                                         .reaction_ms = 300,
                                         .look_ahead_ms = 533,
                                         .timing_error_ms = 100,
                                         .lapse_percent = 18,
                                         .decision_interval_ms = 200,
                                         .random_plan_count = 10,
                                         .banking_candy_count = 10},
                                   Skill{.name = "expert",
                                         .reaction_ms = 200,
                                         .look_ahead_ms = 667,
                                         .timing_error_ms = 67,
                                         .lapse_percent = 6,
                                         .decision_interval_ms = 133,
                                         .random_plan_count = 20,
                                         .banking_candy_count = 15}};

}  // namespace candy_bot
