#pragma once

#include <string>
#include <vector>

#include "tools/hitbox-audit/audit.hpp"

namespace hitbox_audit {

// For people: the grid, the boxes drawn over the silhouettes, the table, and code to paste.
std::string format_report(const Audit& audit);

// For scripts: a row for each inset, then the best boxes.
std::string format_csv(const Audit& audit);

// For other engines: the recommended inset and boxes.
std::string format_json(const Audit& audit);

// What the report says about the sheet, and the CSV and the JSON have no field for.
std::vector<std::string> list_sheet_messages(const Audit& audit);

}  // namespace hitbox_audit
