#include "engine/formats/files.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace engine;
namespace fs = std::filesystem;

TEST_CASE("A file that cannot be read is named with the cause") {
    const test::TemporaryDirectory directory;
    const fs::path file = directory.write("file", std::string((1 << 20) + 1, 'x'));
    CHECK_THROWS_WITH(read_file(directory / "absent", 1 << 20),
                      mentions("absent") && mentions("No such file"));
    CHECK_THROWS_WITH(read_file(directory.get_path(), 1 << 20), mentions("directory"));
    CHECK_THROWS_WITH(read_file(file, 1 << 20), mentions("limit of 1 MiB"));
}
