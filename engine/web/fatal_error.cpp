#include "engine/web/fatal_error.hpp"

#include <exception>

#include "engine/web/imports.hpp"

namespace engine::page {

void report_exception(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        show_fatal_error(std::string_view{error.what()});
    }
}

}  // namespace engine::page
