#include <gtest/gtest.h>

#include <pugixml.hpp>
#include <regex>

#include "base/language/text.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "teaching/worksheets/key_file.h"
#include "teaching/worksheets/moodle.h"
#include "teaching/worksheets/short_key.h"
#include "teaching/worksheets/worksheet.h"

namespace raystep::app {
namespace {

const Catalogue& keyWords(Language language = Language::English) { return Catalogue::of(language); }

/// Without the headings.
std::vector<std::string> csvRowsOf(const HomeworkSet& set, Language language = Language::English) {
  const std::string csv = shortKeyCsv(set, keyWords(language));
  std::vector<std::string> rows;
  for (const std::string_view line : split(trimmedEnd(csv), '\n'))
    rows.emplace_back(trimmedEnd(line));
  rows.erase(rows.begin());
  return rows;
}

/// The texts of the cells in each table row that holds `sign`.
std::vector<std::vector<std::string>> htmlRowsWith(const std::string& html,
                                                   const std::string& sign) {
  const std::regex cell("<t[dh]>([^<]*)<");
  std::vector<std::vector<std::string>> rows;
  for (std::size_t at = html.find("<tr>"); at != std::string::npos;
       at = html.find("<tr>", at + 1)) {
    const std::string row = html.substr(at, html.find("</tr>", at) - at);
    if (!holds(row, sign)) continue;
    rows.emplace_back(std::sregex_token_iterator(row.begin(), row.end(), cell, 1),
                      std::sregex_token_iterator());
  }
  return rows;
}

HomeworkSet setFor(const std::vector<Student>& students, const std::string& title = {}) {
  return makeSet({.count = 1, .students = students, .kind = HomeworkKind::Papers, .title = title});
}

TEST(ShortKey, GivesEachEndingAsWorkedByHand) {
  // From (0.5, 0.5) along (4, 3), the ray crosses x = 1 at 0.625, y = 1 at 0.833 and x = 2
  // at 1.875.
  const Scene hits = sceneOf({"...", "..#"}, {0.5, 0.5}, {4, 3});
  Scene tooShort = hits;
  tooShort.inputs.maxRayLength = 0.7;
  const Scene leaves = sceneOf({"..."}, {0.5, 0.5}, {-1, 0});
  const HomeworkSet set{HomeworkKind::Papers, "k", 2, {hits, tooShort, leaves}, {{"Can Er", "17"}}};
  const std::string ofSet = ',' + set.mark + ",k,2";
  EXPECT_EQ(csvRowsOf(set), (std::vector{"Can Er,17,1,hit,3,2,1,1.88,2,1.63" + ofSet,
                                         "Can Er,17,2,out of range,2,1,1,0.83,," + ofSet,
                                         "Can Er,17,3,left the grid,1,-1,0,0.5,," + ofSet}));
  EXPECT_EQ(csvRowsOf(set, Language::Turkish).at(0),
            "Can Er;17;1;çarptı;3;2;1;1,88;2;1,63;" + set.mark + ";k;2");
  EXPECT_PRED2(holds, csvRowsOf({HomeworkKind::Sheet, "k", 2, {hits}, {}}).at(0), ",,1,hit,3,");
  EXPECT_TRUE(shortKeyCsv(set, keyWords())
                  .starts_with("\xEF\xBB\xBFName,Number,Exercise,Result," +
                               keyWords().say("table.iteration") +
                               ",mapX,mapY,"
                               "rayTravelDistance,intrsX,intrsY,Set,Code,Level\r\n"));
}

TEST(ShortKey, AgreesWithTheFullKeyOnEveryLine) {
  for (const int level : {1, 2, 3}) {
    const HomeworkSet set = makeSet({12, "rs2-7", level, {}, {{"Can"}, {"Ece"}, {"Ali"}}});
    const std::string full = worksheetOf(set, Sheets::Key, keyWords()).whole();
    const auto printed = htmlRowsWith(shortKeyHtml(set, keyWords()), "<td>");
    const std::vector<std::string> rows = csvRowsOf(set);
    ASSERT_EQ(rows.size(), set.exercises.size());
    ASSERT_EQ(printed.size(), rows.size());
    std::size_t at = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const std::vector<std::string> cells =
          mapped(split(rows[index], ','), [](std::string_view cell) { return std::string(cell); });
      EXPECT_EQ(cells.at(0), set.students[index / 12].name);
      EXPECT_TRUE(std::equal(printed[index].begin() + 2, printed[index].end(), cells.begin() + 2))
          << rows[index];
      at = full.find("class=\"answer\"", at + 1);
      const std::string answer = full.substr(at, full.find("</p>", at) - at);
      EXPECT_PRED2(holds, answer,
                   cells[3] == "hit"
                       ? "wall (" + cells[5] + ", " + cells[6] + ") at the point (" + cells[8] +
                             ", " + cells[9] + "), at distance " + cells[7] + '.'
                       : "at distance " + cells[7] + " the range");
    }
  }
}

TEST(ShortKey, KeepsNamesAndNumbersAsTextInASpreadsheet) {
  const std::vector<std::pair<Student, std::string>> cases{
      {{"Şule Işık", "20231001"}, "Şule Işık,20231001,"},
      {{"=1+1", "0231"}, "'=1+1,'0231,"},
      {{"@Can", "202310010001"}, "'@Can,'202310010001,"},
      {{"-Ece", "12-3"}, "'-Ece,'12-3,"},
      {{"+Ali", "1E5"}, "'+Ali,'1E5,"},
      {{"\t=1", "MAR12"}, "' =1,'MAR12,"},
      {{"＝1", ""}, "'＝1,,"},
      {{"Er, \"Can\"", "1;=2"}, R"("Er, ""Can""","'1;=2",)"},
      {{"Can\r\n=1", ""}, "Can  =1,,"}};
  for (const auto& [student, start] : cases)
    EXPECT_EQ(csvRowsOf(setFor({student})).at(0).substr(0, start.size()), start);
}

TEST(ShortKey, HoldsItsSetOnlyAsHtml) {
  const HomeworkSet set = setFor({{"<b>Can</b>", "01"}}, "Week 1");
  for (const Language language : bothLanguages) {
    const std::string html = shortKeyHtml(set, keyWords(language));
    EXPECT_PRED2(holds, html, "&lt;b&gt;Can");
    EXPECT_EQ(markInKey(html), set.mark);
    EXPECT_EQ(setInKey(html), set);
    const std::string csv = shortKeyCsv(set, keyWords(language));
    EXPECT_TRUE(markInKey(csv).has_value());
    EXPECT_EQ(failureOf([&csv] { setInKey(csv); }).value().message.key, "sheet.csvWithoutSet");
  }
  EXPECT_FALSE(markInKey("Name,Number\nCan Er,17\n").has_value());
}

TEST(HomeworkTitle, StaysTextEverywhere) {
  const HomeworkSet set = setFor({{"Can"}}, " =1/2 <i>\"a\"</i>\n& b ");
  const std::string escaped = "=1/2 &lt;i&gt;&quot;a&quot;&lt;/i&gt; &amp; b";
  for (const std::string& html :
       {worksheetOf(set, Sheets::Papers, keyWords()).whole(),
        worksheetOf(set, Sheets::Key, keyWords()).whole(), shortKeyHtml(set, keyWords())}) {
    EXPECT_PRED2(holds, html, escaped + "</h1>");
    EXPECT_FALSE(holds(html, "<i>"));
  }
  EXPECT_PRED2(holds, csvRowsOf(set).at(0), R"(,"'=1/2 <i>""a""</i> & b ()" + set.mark + ")\",");

  pugi::xml_document bank;
  ASSERT_TRUE(bank.load_string(moodleBankOf(set, keyWords()).whole().c_str()));
  const pugi::xml_node category = bank.child("quiz").child("question");
  const std::string name = "DDA, level 1, set " + set.mark + " · ";
  EXPECT_EQ(category.child("category").child_value("text"),
            "top/Raystep/" + name + "=1//2 &lt;i&gt;&quot;a&quot;&lt;//i&gt; &amp; b");
  EXPECT_EQ(category.next_sibling().child("name").child_value("text"),
            name + escaped + ": Exercise 1");
}

TEST(HomeworkTitle, IsLimitedInCharactersAndLeavesTheMarkAlone) {
  std::string longest;
  for (std::size_t count = 0; count < maxTitleLength; ++count) longest += "ş";
  EXPECT_EQ(setFor({}, longest).title, longest);
  EXPECT_EQ(setFor({}, longest).mark, setFor({}).mark);
  EXPECT_THROW(setFor({}, longest + 'a'), UserError);
}

}  // namespace
}  // namespace raystep::app
