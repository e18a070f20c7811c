#include <gtest/gtest.h>

#include "formats/scene/scene_json.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "teaching/worksheets/key_file.h"
#include "teaching/worksheets/short_key.h"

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

TEST_F(WorksheetFiles, IncludeAShortKeyWithTheTitle) {
  const auto writeKey = [this](const std::string& key, const std::string& option) {
    return write("papers.html", {"--students", list, "--seed", "k", "--title", "Ödev 1", "--key",
                                 pathOf(key), option})
        .status;
  };
  ASSERT_EQ(writeKey("key.html", "--short"), 0);
  ASSERT_EQ(writeKey("key.csv", "--lang=tr"), 0);
  const HomeworkSet set = setInKey(box.read("key.html"));
  EXPECT_EQ(set.title, "Ödev 1");
  EXPECT_EQ(box.read("key.html"), shortKeyHtml(set, Catalogue::of(Language::English)));
  EXPECT_EQ(box.read("key.csv"), shortKeyCsv(set, Catalogue::of(Language::Turkish)));
  EXPECT_PRED2(holds, box.read("papers.html"), "<h1>Ödev 1</h1>");
  EXPECT_FALSE(markInKey(box.read("papers.html")).has_value());
  EXPECT_PRED2(holds, write("other.html", {"--key", pathOf("key.html")}).err, "key to another set");
}

TEST_F(WorksheetFiles, ReplaceACsvKeyOnlyWhileItIsUnchanged) {
  const auto writeKey = [this](const char* seed, const char* language) {
    return write("papers.html", {"--students", list, "--key", pathOf("key.csv"), "--seed", seed,
                                 "--lang", language});
  };
  ASSERT_EQ(writeKey("a", "tr").status, 0);
  ASSERT_EQ(writeKey("a", "en").status, 0);
  const std::string key = box.read("key.csv");
  const std::string papers = box.read("papers.html");
  EXPECT_EQ(writeKey("b", "en").status, 2);
  EXPECT_TRUE(box.read("key.csv") == key && box.read("papers.html") == papers);

  box.write("key.csv", key + "Can,85\r\n");
  EXPECT_PRED2(holds, writeKey("a", "en").err, "nothing was written");
  EXPECT_EQ(box.read("key.csv"), key + "Can,85\r\n");
}

TEST_F(WorksheetFiles, AreNotWrittenForABadOption) {
  EXPECT_PRED2(holds, write("a.html", {"--short"}).err, "--key");
  EXPECT_PRED2(holds, write("a.html", {"--key", pathOf("key.xlsx")}).err, ".html or .csv");
  EXPECT_PRED2(holds, write("a.html", {"--title", std::string(81, 'a')}).err,
               "--title: A title can have 80");
  EXPECT_EQ(write("a.html", {"--students", list, "--key", list}).status, 2);
  EXPECT_FALSE(std::filesystem::exists(box.path("a.html")));
}

TEST_F(WorksheetFiles, StartAtLevel1UnlessTheScenesAreTheTeachers) {
  EXPECT_PRED2(holds, write("a.html", {"--students", list}).err, "level 1");
  EXPECT_PRED2(holds, write("a.xml").err, "level 1");
  const std::string own = box.write("own.json", writeSceneJson({defaultScene()}));
  EXPECT_PRED2(holds, write("b.html", {own}).err, "level 2");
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
