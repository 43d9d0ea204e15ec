#include "engine/replay/date.hpp"

#include "engine/core/text.hpp"

namespace engine {

namespace {

// Never negative, also before 1970.
Date get_ms_since_midnight(Date date) {
    return (date % ms_per_day + ms_per_day) % ms_per_day;
}

int count_days_in_year(int year) {
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 366 : 365;
}

int count_days_in_month(int year, int month) {
    if (month == 2) {
        return count_days_in_year(year) == 366 ? 29 : 28;
    }
    return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

std::string pad_with_zeros(std::int64_t number, std::size_t digit_count) {
    return justify_right(concat(number), digit_count, '0');
}

}  // namespace

int get_day_number(Date date) {
    Date day = (date - get_ms_since_midnight(date)) / ms_per_day;
    int year = 1970;
    while (day < 0) {
        day += count_days_in_year(--year);
    }
    while (day >= count_days_in_year(year)) {
        day -= count_days_in_year(year++);
    }
    int month = 1;
    while (day >= count_days_in_month(year, month)) {
        day -= count_days_in_month(year, month++);
    }
    return year * 10'000 + month * 100 + static_cast<int>(day) + 1;
}

std::string format_iso_date(Date date) {
    const int day = get_day_number(date);
    const Date ms = get_ms_since_midnight(date);
    return concat(pad_with_zeros(day / 10'000, 4), '-', pad_with_zeros(day / 100 % 100, 2), '-',
                  pad_with_zeros(day % 100, 2), 'T', pad_with_zeros(ms / 3'600'000, 2), ':',
                  pad_with_zeros(ms / ms_per_minute % 60, 2), ':',
                  pad_with_zeros(ms / 1000 % 60, 2), '.', pad_with_zeros(ms % 1000, 3), 'Z');
}

std::string format_file_stamp(Date date) {
    std::string stamp = format_iso_date(date);
    stamp.resize(stamp.find('.'));
    std::erase_if(stamp, [](char symbol) { return symbol == '-' || symbol == ':'; });
    stamp[stamp.find('T')] = '-';
    return stamp;
}

}  // namespace engine
