#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "base/error.h"
#include "base/system/files.h"
#include "formats/text_file.h"
#include "support/sandbox.h"

namespace raystep::app {
namespace {

namespace fs = std::filesystem;

/// Exits with 0 if the save fails for the expected reason. For a child process.
void exitAfterFailedSave(const Path& file, const std::string& reason) {
  const auto failure = failureOf([&] { saveBytes(file, std::string(100'000, 'x')); });
  _exit(failure && failure->message.key == reason ? 0 : 1);
}

void saveWithLittleRoom(const Path& file) {
  std::signal(SIGXFSZ, SIG_IGN);
  const rlimit limit{1000, 1000};
  setrlimit(RLIMIT_FSIZE, &limit);
  exitAfterFailedSave(file, "disk.tooLarge");
}

void saveAsAnOrdinaryUser(const Path& file) {
  constexpr uid_t nobody = 65534;
  if (geteuid() == 0 && setuid(nobody) != 0) _exit(2);
  exitAfterFailedSave(file, "disk.denied");
}

}  // namespace

TEST(AtomicSave, LeavesTheOldFileWholeWhenTheWriteFailsHalfway) {
  const Sandbox box;
  box.write("ders/ışın ödevi.json", "old");
  EXPECT_EXIT(saveWithLittleRoom(box.path("ders/ışın ödevi.json")), testing::ExitedWithCode(0), "");
  EXPECT_EQ(box.read("ders/ışın ödevi.json"), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(box.path("ders")), {}), 1);
}

TEST(AtomicSave, SaysSoInAReadOnlyFolder) {
  const Sandbox box;
  box.write("a.json", "old");
  fs::permissions(box.path(""), fs::perms(0555));
  EXPECT_EXIT(saveAsAnOrdinaryUser(box.path("a.json")), testing::ExitedWithCode(0), "");
  fs::permissions(box.path(""), fs::perms(0755));
  EXPECT_EQ(box.read("a.json"), "old");
}

TEST(AtomicSave, KeepsLinksAndPermissions) {
  const Sandbox box;
  box.write("real.json", "old");
  fs::permissions(box.path("real.json"), fs::perms(0640));
  fs::create_symlink("real.json", box.path("link.json"));
  saveBytes(box.path("link.json"), "new");
  EXPECT_EQ(box.read("real.json"), "new");
  EXPECT_TRUE(fs::is_symlink(box.path("link.json")));
  EXPECT_EQ(fs::status(box.path("real.json")).permissions(), fs::perms(0640));
}

TEST(DiskErrors, NameAFullDisk) {
  EXPECT_EQ(describe(std::make_error_code(std::errc::no_space_on_device)).key, "disk.full");
}

TEST(FileLocks, AreHeldByOneOwnerAtATime) {
  const Sandbox box;
  std::optional<FileHandle> first = tryLock(box.path("lock"));
  EXPECT_TRUE(first);
  EXPECT_TRUE(isLocked(box.path("lock")));
  EXPECT_FALSE(tryLock(box.path("lock")));
  first.reset();
  EXPECT_FALSE(isLocked(box.path("lock")));
}

}  // namespace raystep::app
