// Works out from a C or C++ function's declaration how to call it.
#pragma once

#include "tools/hitbox-check/run/runner.hpp"

namespace hitbox_check {

Runner::BoxParameters inspect_native_parameters(const Outline& outline, const Function& function);

// Defines `double hitbox_check_call(const signed char* values)` for drivers/driver.c.
std::string generate_native_call(Language language, const Function& function,
                                 const Signature& signature);

}  // namespace hitbox_check
