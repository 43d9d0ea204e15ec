#include "engine/console/services.hpp"

#include "engine/replay/replay_code.hpp"

namespace engine {

ShareFunction Services::make_share_function() {
    return [this](const Replay& replay) {
        const std::string url = host.get_properties().base_url;
        host.copy_text((url.empty() ? url : url + "#watch=") + encode_replay_code(replay));
    };
}

}  // namespace engine
