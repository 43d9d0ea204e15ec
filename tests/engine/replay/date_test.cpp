#include "engine/replay/date.hpp"

#include <chrono>

#include "tests/support/catch.hpp"

TEST_CASE("Day numbers agree with the standard calendar") {
    using namespace std::chrono;
    for (sys_days day = 1890y / 1 / 1; day < sys_days{2110y / 1 / 1}; day += days{1}) {
        const year_month_day date{day};
        const auto expected = static_cast<int>(date.year()) * 10'000U +
                              static_cast<unsigned>(date.month()) * 100 +
                              static_cast<unsigned>(date.day());
        const engine::Date midnight = milliseconds{day.time_since_epoch()}.count();
        if (engine::get_day_number(midnight) != static_cast<int>(expected) ||
            engine::get_day_number(midnight + engine::ms_per_day - 1) !=
                static_cast<int>(expected)) {
            FAIL(expected);
        }
    }
    CHECK(engine::format_iso_date(1'799'101'920'250) == "2027-01-04T22:32:00.250Z");
    CHECK(engine::format_iso_date(-1) == "1969-12-31T23:59:59.999Z");
    CHECK(engine::format_file_stamp(1'799'101'920'250) == "20270104-223200");
}
