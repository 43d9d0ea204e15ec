// Calendar arithmetic on plain integers: <chrono> is slow to compile, and enlarges the web page.
#pragma once

#include <cstdint>
#include <string>

namespace engine {

using Date = std::int64_t;  // milliseconds since 1970-01-01T00:00:00Z

inline constexpr Date ms_per_minute = 60'000;
inline constexpr Date ms_per_day = ms_per_minute * 60 * 24;

// The day in UTC as the number YYYYMMDD.
int get_day_number(Date date);

// In UTC, as TOML writes it: 2027-01-04T22:32:00.250Z
std::string format_iso_date(Date date);

// In UTC, for a file name: 20270104-223200
std::string format_file_stamp(Date date);

}  // namespace engine
