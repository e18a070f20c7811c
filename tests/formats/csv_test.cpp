#include <gtest/gtest.h>

#include "formats/csv.h"
#include "support/scenes.h"

namespace raystep::app {
namespace {

using CsvTable = std::vector<std::vector<std::string>>;

CsvTable csvTableOf(std::string_view text, char separator = ',') {
  CsvTable table;
  for (CsvReader reader(text, separator, 100); reader.next();)
    table.emplace_back(reader.fields().begin(), reader.fields().end());
  return table;
}

}  // namespace

TEST(Csv, KeepsAQuotedLineBreakInItsFieldAndCountsLines) {
  const std::string text = "a, \"b,\r\n\"\"c\"\"\" ,\r\n\r\nd";
  EXPECT_EQ(csvTableOf(text), (CsvTable{{"a", "b,\r\n\"c\"", ""}, {""}, {"d"}}));
  CsvReader reader(text, ',', 100);
  std::vector<std::size_t> lines;
  while (reader.next()) lines.push_back(reader.line());
  EXPECT_EQ(lines, (std::vector<std::size_t>{1, 3, 4}));
}

TEST(Csv, LetsNoStrayQuoteSwallowARow) {
  EXPECT_EQ(csvTableOf("\"a\t5\"6\n\"b\" c\t\t\"d\n", '\t'),
            (CsvTable{{"\"a", "5\"6"}, {"\"b\" c", "", "\"d"}}));
}

TEST(Csv, ReadsBackWhateverIsQuoted) {
  Dice dice(3);
  for (int round = 0; round < 200; ++round) {
    CsvTable table(3, std::vector<std::string>(3));
    std::string text;
    for (auto& row : table) {
      for (std::string& field : row) {
        text += &field == &row.front() ? "\"" : ";\"";
        for (int part = dice.below(4); part > 0; --part) {
          const std::string piece = std::array{"\"", ";", "a\nb", "a\r\nb", "ş"}.at(dice.below(5));
          field += piece;
          text += piece == "\"" ? "\"\"" : piece;
        }
        text += '"';
      }
      text += '\n';
    }
    ASSERT_EQ(csvTableOf(text, ';'), table) << text;
  }
}

}  // namespace raystep::app
