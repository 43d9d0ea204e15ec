#pragma once

#include "tools/candy-bench/contest.hpp"

namespace candy_bench {

std::vector<Contest> all_contests();

}  // namespace candy_bench
