// The parent process of `check`. It gives seeds to a worker, restarts it after each fault, and
// reports every distinct cause once.
#include "engine/core/text.hpp"
#include "engine/desktop/output_file.hpp"
#include "engine/desktop/platform.hpp"
#include "engine/desktop/terminal.hpp"
#include "engine/devtools/check_worker.hpp"
#include "engine/devtools/checked_module.hpp"
#include "engine/devtools/commands.hpp"
#include "engine/devtools/fault_report.hpp"
#include "engine/formats/replay_file.hpp"

namespace engine {

namespace {

// Counts, not times, so that the verdict is the same on every machine.
constexpr std::uint32_t max_checked_run_count = 200;
constexpr int checked_tick_budget = 30'000;
constexpr int max_worker_fault_count = 24;

constexpr std::string_view outside_state = "state outside the game object: ";

std::string_view describe_divergence(RunFinding::Kind kind) {
    switch (kind) {
        case RunFinding::Kind::second_play_differs:
            return "the same seed and input gave another result; look for a static or global "
                   "variable, or a variable with no initial value";
        case RunFinding::Kind::rewind_differs:
            return "the result changed after a rewind; look for a static or global variable, or a "
                   "pointer or reference that copies of the game share";
        default: return "the result depends on how often draw is called; look for a mutable member";
    }
}

class CheckSession {
public:
    CheckSession(const GameCompiler& compiler, std::vector<std::string> command_line)
        : compiler_{compiler},
          resources_{load_resource_pack(compiler.get_project())},
          module_{compiler},
          worker_options_{std::move(command_line), module_.list_environment(), true} {}

    // Returns the number of problems.
    int check_game() {
        std::filesystem::remove_all(get_report_directory());
        while (seed_ <= max_checked_run_count && tick_count_ < checked_tick_budget &&
               fault_count_ < max_worker_fault_count) {
            check_run();
        }
        for (const ImpureFunction& function : module_.get_traps()) {
            ++problem_count_;
            print(concat("error: ", outside_state, "the game uses ", function.name,
                         " in code that no run reached; ", function.remedy, '\n'));
        }
        if (problem_count_ == 0) {
            print(concat(compiler_.get_project().id, " is sound: ", seed_ - 1, " random runs, ",
                         tick_count_, " ticks\n"));
        }
        return problem_count_;
    }

private:
    std::filesystem::path get_report_directory() const {
        return compiler_.get_project().directory / "build/check.replays";
    }

    void check_run() {
        if (!worker_) {
            worker_.emplace(worker_options_, module_.get_path(), resources_);
        }
        worker_->send({"play", encode_field(seed_)});
        std::vector<RunFinding> findings;
        while (const std::optional<Message> message = worker_->wait_for_message()) {
            if (message->front() == "finding") {
                findings.push_back(decode_field<RunFinding>(message->at(1)));
            } else {
                report_findings(findings);
                tick_count_ += decode_field<int>(message->at(1));
                ++seed_;
                return;
            }
        }
        report_exit(*worker_->get_exit());
        worker_.reset();
    }

    void report_exit(const WorkerExit& exit) {
        Fault fault = diagnose_fault(exit, compiler_, module_.get_path());
        if (const std::optional<ImpureFunction> function =
                module_.remove_triggered_trap(exit.error_output)) {
            fault.cause =
                concat(outside_state, "a call of ", function->name, " (", function->remedy, ')');
            has_named_outside_state_ = true;
            report_problem(fault.cause, format_fault(fault), fault.tick);
            return;
        }
        // The values in a cause differ from run to run, and so does the line in an endless loop.
        const bool is_over_limit = exit.state.exceeded_limit != ExceededLimit::none;
        report_problem(fault.location.empty() ? fault.cause.substr(0, fault.cause.find(" at tick"))
                                              : fault.location,
                       format_fault(fault), fault.tick);
        fault_count_ += is_over_limit ? max_worker_fault_count : 1;
        ++seed_;
    }

    // A difference between two plays is reported only if no variable or function explains it.
    void report_findings(const std::vector<RunFinding>& findings) {
        using enum RunFinding::Kind;
        for (const RunFinding& finding : findings) {
            const std::optional<std::string> name = finding.kind == static_changes
                                                        ? module_.find_variable_name(finding.offset)
                                                        : std::nullopt;
            if (name) {
                has_named_outside_state_ = true;
                report_problem(
                    *name,
                    concat(outside_state, "the static or global variable ", *name,
                           " changes at tick ", finding.tick, "; make it a member of Game"),
                    finding.tick);
            }
        }
        for (const auto [kind, tick, offset] : findings) {
            if (kind == phantom_hit) {
                report_once("advice", "phantom",
                            concat("a phantom hit, with no pixels touching, at tick ", tick,
                                   "; give the bodies a larger inset"),
                            tick);
            } else if (kind != static_changes && !has_named_outside_state_) {
                report_problem(
                    std::string{describe_divergence(kind)},
                    concat(outside_state, "at tick ", tick, ", ", describe_divergence(kind)), tick);
            }
        }
    }

    void report_problem(const std::string& key, const std::string& text, int tick) {
        problem_count_ += report_once("error", key, text, tick) ? 1 : 0;
    }

    // Returns false if a report with this `key` has been made.
    bool report_once(std::string_view severity, const std::string& key, const std::string& text,
                     int tick) {
        if (std::ranges::contains(reported_keys_, key)) {
            return false;
        }
        reported_keys_.push_back(key);
        print(sanitize_text(concat(severity, ": ", text)) + '\n');
        const Cartridge placeholder{.id = compiler_.get_project().id};
        const std::filesystem::path path =
            get_report_directory() / concat(severity, '-', reported_keys_.size(), ".toml");
        write_file(path, format_replay(make_random_replay(placeholder, seed_, tick)));
        print(sanitize_text("  replay: " + path.string()) + '\n');
        return true;
    }

    const GameCompiler& compiler_;
    ResourcePack resources_;
    CheckedModule module_;
    WorkerOptions worker_options_;
    std::optional<WorkerProcess> worker_;

    std::uint32_t seed_ = 1;
    int tick_count_ = 0;
    int fault_count_ = 0;
    int problem_count_ = 0;
    bool has_named_outside_state_ = false;
    std::vector<std::string> reported_keys_;
};

}  // namespace

void run_check_command(const DevtoolsArguments& arguments) {
    const GameCompiler compiler{open_project(arguments.directory)};
    catch_stop_signals();
    const int problem_count = CheckSession{compiler, arguments.command_line}.check_game();
    if (problem_count > 0) {
        throw std::runtime_error{concat("found ", problem_count,
                                        problem_count == 1 ? " problem" : " problems",
                                        "; `candy-hunt dev DIR --replay FILE` opens a replay")};
    }
}

}  // namespace engine
