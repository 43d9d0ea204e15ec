#pragma once

#include <memory>

#include "tools/hitbox-check/run/sandbox.hpp"
#include "tools/hitbox-check/signature.hpp"
#include "tools/hitbox-check/source/outline.hpp"
#include "tools/hitbox-check/source/source_file.hpp"

namespace hitbox_check {

// Runs the functions of one file. Every member throws a CheckError if the file cannot be run.
class Runner {
public:
    virtual ~Runner() = default;

    virtual void check_syntax() = 0;

    // How a function of two parameters takes its boxes. `is_supported` is false if it seems to
    // take something else, such as circles.
    struct BoxParameters {
        Signature signature;
        bool is_supported;
    };
    virtual BoxParameters inspect_box_parameters(const Function& function) = 0;

    virtual DriverResults run_cases(const Function& function, const Signature& signature,
                                    Cases cases) = 0;
};

// `file` and `outline` must outlive the runner.
std::unique_ptr<Runner> make_script_runner(const SourceFile& file, const Outline& outline);
std::unique_ptr<Runner> make_native_runner(const SourceFile& file, const Outline& outline);

}  // namespace hitbox_check
