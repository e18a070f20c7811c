#include <gtest/gtest.h>

#include "support/sandbox.h"
#include "teaching/worksheets/key_file.h"

namespace raystep::app {
namespace {

class WorksheetFiles : public testing::Test {
 protected:
  Sandbox::Output write(const std::string& output, std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"worksheet", "--count", "1", "-o", pathOf(output)});
    return box.run(options);
  }
  std::string pathOf(const std::string& name) const { return toUtf8(box.path(name)); }

  Sandbox box;
  std::string list = box.write("class.csv", "No;Ad\n1001;Can\n1002;Şule\n");
};

TEST_F(WorksheetFiles, NeverReplaceTheKeyToOtherPapers) {
  const std::vector<std::string> options{"--students", list, "--key", pathOf("key.html")};
  const std::string told = write("papers.html", options).err;
  const std::string key = box.read("key.html");
  const std::string papers = box.read("papers.html");
  const HomeworkSet set = setInKey(key);
  EXPECT_PRED2(holds, told, "Set " + set.mark + " · Code " + set.code);
  EXPECT_FALSE(markInKey(papers) || holds(papers, "raystep-homework") || holds(papers, set.code));

  const Sandbox::Output second = write("papers.html", options);
  EXPECT_EQ(second.status, 2);
  EXPECT_PRED2(holds, second.err, "key to another set");
  EXPECT_TRUE(box.read("key.html") == key && box.read("papers.html") == papers);

  std::vector<std::string> again = options;
  again.insert(again.end(), {"--seed", set.code, "--lang", "tr"});
  EXPECT_EQ(write("papers.html", again).status, 0);
  EXPECT_EQ(markInKey(box.read("key.html")), set.mark);
}

TEST_F(WorksheetFiles, KeepAKeyThatTheOutputWouldReplace) {
  write("all.html", {"--students", list});
  const std::string first = box.read("all.html");
  EXPECT_PRED2(holds, write("all.html", {"--students", list}).err, "was kept as");
  EXPECT_EQ(box.read("all-" + markInKey(first).value() + ".html"), first);
  EXPECT_NE(box.read("all.html"), first);
}

TEST_F(WorksheetFiles, GiveEachMoodleBankASecretCode) {
  const std::string told = write("a.xml").err;
  write("b.xml");
  EXPECT_NE(box.read("a.xml"), box.read("b.xml"));
  const std::size_t start = told.find("rs2-");
  const std::string code = told.substr(start, told.find(',', start) - start);
  EXPECT_FALSE(holds(box.read("a.xml"), code));
  write("b.xml", {"--seed", code});
  EXPECT_EQ(box.read("a.xml"), box.read("b.xml"));
}

TEST_F(WorksheetFiles, NameWhatIsWrongWithAKey) {
  write("sheet.html");
  std::string key = box.read("sheet.html");
  const auto faultOf = [&key] { return failureOf([&key] { setInKey(key); }).value().message.key; };
  key.erase(key.find("content=") + 20, 8);
  EXPECT_EQ(faultOf(), "sheet.keptDamaged");
  key.erase(key.find("raystep-homework"), 1);
  EXPECT_EQ(faultOf(), "sheet.keyWithoutSet");
}

}  // namespace
}  // namespace raystep::app
