#include "engine/desktop/output_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <ctime>
#include <optional>
#include <random>

#include "engine/core/text.hpp"

namespace engine {

namespace fs = std::filesystem;

namespace {

constexpr int max_symlink_depth = 40;
constexpr std::string_view temporary_stem = ".candy-hunt";
constexpr std::string_view temporary_extension = ".tmp";
constexpr std::size_t random_tag_length = 6;

// Release 1.0 did not lock its temporary files, so only their age tells that they are stale.
constexpr std::string_view unlocked_temporary_stem = ".saving";
constexpr std::time_t unlocked_temporary_timeout_seconds = 600;

// The N of /dev/fd/N, which is /proc/PID/fd/N on Linux. `path` has a resolved directory.
std::optional<int> parse_descriptor_path(const fs::path& path) {
    std::error_code error;
    return fs::equivalent(path.parent_path(), "/dev/fd", error)
               ? parse_int(path.filename().string())
               : std::nullopt;
}

// Opening /dev/stdout by name would ignore the position and append mode that the shell chose.
std::optional<int> find_open_descriptor(const fs::path& path) {
    return is_same_file(path, STDOUT_FILENO) ? STDOUT_FILENO
                                             : parse_descriptor_path(resolve_symlinks(path));
}

FileDescriptor open_directory(const fs::path& directory) {
    return FileDescriptor{open(directory.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
}

// Returns the resolved path, whose directory then exists.
fs::path create_parent_directories(const fs::path& path) {
    fs::path target = resolve_symlinks(path);
    std::error_code error;
    fs::create_directories(target.parent_path(), error);
    if (error) {
        throw_write_error(path, error.value());
    }
    return target;
}

// On a file system without locks, the caller goes on without one.
void lock_file(const FileDescriptor& file) {
    while (flock(file.get(), LOCK_EX) != 0 && errno == EINTR) {
    }
}

bool is_temporary_name(std::string_view name, std::string_view stem) {
    const std::size_t tag_begin = stem.size() + 1;
    return name.starts_with(concat(stem, '-')) &&
           name.find_first_not_of("0123456789", tag_begin) == tag_begin + random_tag_length &&
           name.substr(tag_begin + random_tag_length) == temporary_extension;
}

void remove_if_stale(const fs::path& path) {
    const std::string name = path.filename().string();
    const bool has_lock = is_temporary_name(name, temporary_stem);
    if (!has_lock && !is_temporary_name(name, unlocked_temporary_stem)) {
        return;
    }
    const FileDescriptor file{open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)};
    struct stat status{};
    if (file && fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode) &&
        (has_lock ? flock(file.get(), LOCK_EX | LOCK_NB) == 0
                  : std::time(nullptr) - status.st_mtime > unlocked_temporary_timeout_seconds)) {
        unlink(path.c_str());
    }
}

}  // namespace

void throw_write_error(const fs::path& path, int error_number) {
    throw FileError{path,
                    concat("cannot write it: ", std::generic_category().message(error_number))};
}

OutputFile::OutputFile(fs::path path) : path_{std::move(path)} {
    if (std::error_code error; !path_.has_filename() || fs::is_directory(path_, error)) {
        throw_write_error(path_, EISDIR);
    }
    if (const std::optional<int> descriptor = find_open_descriptor(path_)) {
        descriptor_ = FileDescriptor{fcntl(*descriptor, F_DUPFD_CLOEXEC, 0)};
    } else if (is_stream(path_)) {
        descriptor_ = FileDescriptor{open(path_.c_str(), O_WRONLY | O_NOCTTY | O_CLOEXEC)};
    } else {
        create_temporary_file();
    }
    if (!descriptor_) {
        throw_write_error(path_);
    }
}

OutputFile::~OutputFile() {
    if (!temporary_path_.empty()) {
        unlink(temporary_path_.c_str());
    }
}

void OutputFile::create_temporary_file() {
    target_path_ = create_parent_directories(path_);
    struct stat target{};
    const bool target_exists = stat(target_path_.c_str(), &target) == 0;
    // A rename would replace even a file that its owner made read-only.
    if (target_exists ? access(target_path_.c_str(), W_OK) != 0 : errno != ENOENT) {
        throw_write_error(path_);
    }
    remove_stale_temporary_files(target_path_.parent_path());

    // The lock marks the file as live. Another copy may remove it just before it is locked.
    while (!is_same_file(temporary_path_, descriptor_.get())) {
        temporary_path_ =
            make_unused_path(target_path_.parent_path() / temporary_stem, temporary_extension);
        const int descriptor =
            open(temporary_path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                 target_exists ? 0600 : 0666);
        if (descriptor < 0) {
            throw_write_error(path_);
        }
        descriptor_ = FileDescriptor{descriptor};
        lock_file(descriptor_);
    }
    if (target_exists) {
        // Only root may give a file away, and some file systems have no modes.
        std::ignore = fchown(descriptor_.get(), target.st_uid, target.st_gid);
        fchmod(descriptor_.get(), target.st_mode & 07777);
    }
}

void OutputFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor_.get(), bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno == EAGAIN) {
            pollfd request{descriptor_.get(), POLLOUT, 0};  // an inherited non-blocking pipe
            poll(&request, 1, -1);
        } else {
            throw_write_error(path_);
        }
    }
}

void OutputFile::commit() {
    if (temporary_path_.empty()) {
        return;
    }
    if (fsync(descriptor_.get()) != 0 ||
        std::rename(temporary_path_.c_str(), target_path_.c_str()) != 0) {
        throw_write_error(path_);
    }
    temporary_path_.clear();
    // The rename survives a power cut only once the directory is synced. EINVAL means that this
    // file system cannot sync directories.
    const FileDescriptor directory = open_directory(target_path_.parent_path());
    if (directory && fsync(directory.get()) != 0 && errno != EINVAL) {
        throw_write_error(path_);
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    OutputFile file{path};
    file.write(bytes);
    file.commit();
}

void update_file(const fs::path& path, std::size_t max_bytes,
                 const std::function<std::string(const std::string&)>& edit) {
    // The directory holds the lock, because each update replaces the file.
    const FileDescriptor directory = open_directory(create_parent_directories(path).parent_path());
    lock_file(directory);
    const std::string contents = read_optional_file(path, max_bytes);
    if (const std::string edited = edit(contents); edited != contents) {
        write_file(path, edited);
    }
}

void remove_stale_temporary_files(const fs::path& directory) {
    std::error_code error;
    for (fs::directory_iterator entry{directory, error}; entry != fs::directory_iterator{};
         entry.increment(error)) {
        remove_if_stale(entry->path());
    }
}

fs::path resolve_symlinks(const fs::path& path) {
    std::error_code error;
    fs::path result = fs::absolute(path, error);
    for (int depth = 0; depth < max_symlink_depth && !error; ++depth) {
        const fs::path directory = fs::weakly_canonical(result.parent_path(), error);
        result = directory / result.filename();
        if (std::error_code missing;
            !error && (parse_descriptor_path(result) || !fs::is_symlink(result, missing))) {
            return result;
        }
        result = error ? result : directory / fs::read_symlink(result, error);
    }
    throw_write_error(path, error ? error.value() : ELOOP);
}

bool is_stream(const fs::path& path) {
    std::error_code error;
    return fs::is_other(path, error) || find_open_descriptor(path);
}

bool is_same_file(const fs::path& path, int descriptor) {
    struct stat named{};
    struct stat opened{};
    return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
           named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

fs::path make_unused_path(const fs::path& stem, std::string_view extension) {
    std::random_device random;
    while (true) {
        fs::path path = concat(stem.string(), '-', 100000 + random() % 900000, extension);
        if (std::error_code ignored; !fs::exists(path, ignored)) {
            return path;
        }
    }
}

}  // namespace engine
