#pragma once

#include <functional>

namespace engine::page {

// Calls `action`. An exception stops the page, which shows its message.
void report_exception(const std::function<void()>& action);

}  // namespace engine::page
