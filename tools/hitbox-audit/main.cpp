// The counting is in engine/audit, which the Lab shares. docs/hitbox-audit.md is the manual.
#include "engine/desktop/picture_output.hpp"
#include "engine/desktop/terminal.hpp"
#include "engine/formats/png_writer.hpp"
#include "engine/formats/sprite_sheet.hpp"
#include "tools/hitbox-audit/arguments.hpp"
#include "tools/hitbox-audit/poster.hpp"
#include "tools/hitbox-audit/report.hpp"

namespace hitbox_audit {

using namespace engine;

namespace {

void run_audit(const Arguments& arguments) {
    using Paths = std::vector<std::filesystem::path>;
    const Paths outputs = arguments.map ? Paths{*arguments.map} : Paths{};
    check_picture_outputs(outputs, arguments.sheet ? list_sheet_files(*arguments.sheet) : Paths{},
                          arguments.force);
    const Audit audit = audit_cells(arguments);
    if (arguments.map) {
        write_picture(*arguments.map, encode_png(draw_poster(audit), audit.palette));
    }
    if (!arguments.csv && !arguments.json) {
        print_beside_pictures(format_report(audit), outputs);
        return;
    }
    for (const std::string& message : list_sheet_messages(audit)) {
        print_message(program_name, message);
    }
    print_beside_pictures(arguments.csv ? format_csv(audit) : format_json(audit), outputs);
}

}  // namespace
}  // namespace hitbox_audit

int main(int argc, char** argv) {
    return engine::run_program(hitbox_audit::program_name, [&] {
        if (const auto arguments = hitbox_audit::parse_arguments(argc, argv)) {
            hitbox_audit::run_audit(*arguments);
        }
    });
}
