// Runs real programs, as a user would. This is the tests' one use of POSIX.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/support/files.hpp"

namespace test {

using Command = std::vector<std::string>;

inline const std::string candy_hunt = PROGRAM_DIRECTORY "/candy-hunt";

#ifdef CANDY_HUNT_SANITIZED
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

struct Outcome {
    int status;  // 128 + the signal, if one ended it
    std::string out;
    std::string err;
};

// Stops the program, if it still runs, when it goes out of scope.
class Process {
public:
    explicit Process(const Command& command);

    // Runs a function in a copy of this process.
    explicit Process(const std::function<void()>& body);

    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void signal(int number) const;
    void kill() const;
    std::string read_output() const;
    Outcome wait();

private:
    TemporaryDirectory directory_;
    int id_ = 0;
};

inline Outcome run(const Command& command) {
    return Process{command}.wait();
}

// The script sees the arguments as $1, $2 and so on.
Outcome run_script(const std::string& script, const Command& arguments);

// Within 512 MiB of address space, unless AddressSanitizer needs more for itself.
Outcome run_in_little_memory(const Command& command);

// Whether `outcome` has status 1, and one line on stderr that has `cause`.
bool is_refused(const Outcome& outcome, const std::string& cause);

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

}  // namespace test
