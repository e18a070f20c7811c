#include <gtest/gtest.h>
#include <sstream>

#include "base/language/text.h"
#include "base/packing.h"
#include "formats/class_list/class_list.h"
#include "formats/class_list/list_guess.h"
#include "support/sandbox.h"
#include "support/scenes.h"

namespace raystep::app {
namespace {

std::string studentsAsText(const std::string& bytes) {
  std::vector<std::string> lines;
  if (const auto failure = failureOf([&] {
        for (const Student& student : readClassList(bytes).students())
          lines.push_back(student.number + (student.number.empty() ? "" : " ") + student.name);
      }))
    return failure->message.key;
  return joined(lines, "; ");
}

/// Each sheet is the XML of its rows.
std::string workbookOf(const std::vector<std::string>& sheets, const std::string& strings = {}) {
  ZipWriter zip;
  std::string book;
  std::string links = R"(<R Id="s" Type="a/sharedStrings" Target="/xl/strings.xml"/>)"
                      R"(<R Id="t" Type="a/styles" Target="styles.xml"/>)";
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    const std::string id = std::to_string(index);
    book.append("<x:sheet name='S").append(id).append("' r:id='").append(id).append("'/>");
    links.append("<R Id='").append(id).append("' Type='a/worksheet' Target='").append(id) += "'/>";
    zip.add("xl/" + id, "<worksheet><sheetData>" + sheets[index] + "</sheetData></worksheet>");
  }
  zip.add("xl/workbook.xml", "<x:workbook><x:sheets>" + book + "</x:sheets></x:workbook>");
  zip.add("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
  zip.add("xl/strings.xml", "<sst>" + strings + "</sst>");
  zip.add("xl/styles.xml", R"(<s><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts>)"
                           R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></s>)");
  return zip.finish();
}

}  // namespace

TEST(ClassLists, OfTheSampleLayoutsGiveTheirStudents) {
  std::istringstream rows(projectFile("tests/data/class_lists/expected.tsv"));
  std::string row;
  std::getline(rows, row);
  int count = 0;
  for (; std::getline(rows, row); ++count) {
    const std::vector<std::string_view> fields = split(row, '\t');
    std::vector<std::string> names;
    std::vector<std::string> numbers;
    for (const Student& student :
         readClassList(projectFile("tests/data/class_lists/" + std::string(fields[0])))
             .students()) {
      names.push_back(student.name);
      numbers.push_back(student.number);
    }
    EXPECT_EQ(joined(names, ";"), fields[1]) << fields[0];
    EXPECT_TRUE(fields[2].empty() || joined(numbers, " ") == fields[2]) << fields[0];
  }
  EXPECT_EQ(count, 8);
}

TEST(ClassLists, WithNumbersReadTheSameInAnyLayout) {
  for (const char* list : {
           ("\xEF\xBB\xBF"
            "BİL 301 Yoklama Listesi;;;\r\n\r\nSıra No;Öğrenci No;ADI;SOYADI\r\n"
            "1;0231;Ayşe "
            "Nur;Işık\r\n2;0232;Can;Er\r\n3;0240;İlker;O'Neil\r\n;;;\r\n;;Toplam;3\r\n"),
           ("Surname,First name,ID number,Email\nIşık,\"Ayşe "
            "Nur\",0231,a@b\nEr,Can,0232,\nO'Neil,İlker,0240,c@d"),
           "sep=;\nŞube 2\n1;0231;Ayşe Nur;Işık\n2;=\"0232\";Can;Er\n3;'0240;İlker;O'Neil\n",
           "1. 0231 Ayşe Nur Işık\n2. 0232 Can Er\n3. 0240  İlker\u00a0O'Neil\n",
           "Ayşe Nur Işık - 0231\nCan Er - 0232\nİlker O'Neil - 0240\n",
           ("| No | Name |\n|---|---|\n| 0231 | Ayşe Nur Işık |\n| 0232 | Can Er |\n| 0240 | İlker "
            "O'Neil |"),
           ("T.C. Kimlik No;Numara;Ders Adı;Baba Adı;Adı "
            "Soyadı;Vize\n11111111110;0231;Grafik;Ali;Ayşe Nur Işık;70\n"
            "22222222220;0232;Grafik;Veli;Can Er;85\n33333333330;0240;Grafik;Cem;İlker "
            "O'Neil;100\n;;;;Ortalama;85"),
           ("Matrikel;Teilnehmer;Fach\n0231;Ayşe Nur Işık;Informatik\n0232;Can "
            "Er;Physik\n0240;İlker O'Neil;Informatik"),
           ("No;Ad Soyad\n0231;Ayşe Nur Işık\nSayfa 1;\nNo;Ad Soyad\n0232;Can Er\n0240;İlker "
            "O'Neil\n\n;Deniz Kaya"),
           "No;Ad Soyad;;No;Ad Soyad\n0231;Ayşe Nur Işık;;0240;İlker O'Neil\n0232;Can Er;;;\n",
           "K\t0231\tAyşe Nur\tIşık\tAA\nE\t0232\tCan\tEr\tCB\nE\t0240\tİlker\tO'Neil\tFF\n",
           ("aisik,Ayşe Nur Işık,Ayşe Nur,Işık,0231\ncer,Can Er,Can,Er,0232\nioneil,İlker "
            "O'Neil,İlker,O'Neil,0240"),
           ("Last Name,First Name,Middle Name,Username,Student "
            "ID\nIşık,Ayşe,Nur,ai,0231\nEr,Can,,ce,0232\nO'Neil,İlker,,io,0240"),
           ("Öğrenci No;Öğrenci;1;2;3\n0231;Ayşe Nur Işık;+;+;-\n0232;Can Er;;;\n0240;İlker "
            "O'Neil;+;;\n3;Toplam;2;1;0"),
           ("Ders Adı:;Bilgisayar Grafiği\nÖğretim Üyesi:;Deniz Kaya\nNo;Adı Soyadı\n0231;Ayşe Nur "
            "Işık\n0232;Can Er\n0240;İlker O'Neil"),
           ("Ad;Soyad;Telefon;Doğum;Numara\nAyşe "
            "Nur;Işık;5320000001;01.02.2005;0231\nCan;Er;5320000002;03.04.2005;0232\nİlker;O'Neil;"
            "5320000003;05.06.2004;0240"),
           ("Sıra;Öğrenci Bilgileri;;;Notlar\n;No;Adı;Soyadı;Vize\n1;0231;Ayşe "
            "Nur;Işık;5\n2;0232;Can;Er;6\n3;0240;İlker;O'Neil;7"),
       }) {
    EXPECT_EQ(studentsAsText(list), "0231 Ayşe Nur Işık; 0232 Can Er; 0240 İlker O'Neil") << list;
  }
}

TEST(ClassLists, WithoutNumbersTakeNoGradeOrRowNumberForOne) {
  for (const char* list : {
           "Ayşe Işık\nCan Er\nİpek Işık\n",
           "Ad Soyad\nAyşe Işık\nCan Er\nİpek Işık\n",
           "10-A Sınıf Listesi\n\nAyşe Işık\nCan Er\nİpek Işık\n\nToplam: 3",
           "1) Ayşe Işık\n2) Can Er\n3) İpek Işık\n",
           "\"Işık, Ayşe\"\n\"Er, Can\"\n\"Işık, İpek\"\n",
           "No;Adı;Soyadı;Not\n1;Ayşe;Işık;70\n2;Can;Er;100\n3;İpek;Işık;45\n",
           "1\tAyşe\tIşık\tKız\n2\tCan\tEr\tErkek\n3\tİpek\tIşık\tKız\n",
           ("Last Name,First Name,Email Address,Lab 1\nDate,,,1 Mar\nPoints,,,100\nClass "
            "average,,,80\n"
            "Işık,Ayşe,a@b.c,90\nEr,Can,c@b.c,\nIşık,İpek,i@b.c,70\n"),
           "Name,Surname,Group\nAyşe,Işık,Red\nCan,Er,Blue\nİpek,Işık,Green\n",
           "Ayşe Işık <a@b.c>\nCan Er <c@b.c>\nİpek Işık <i@b.c>\n",
           ("Zaman damgası,Adınız Soyadınız,Bölümünüz\n1.3.2026 10:00,Ayşe Işık,Fizik\n1.3.2026 "
            "10:01,Can Er,Kimya\n1.3.2026 10:02,İpek Işık,Fizik"),
       }) {
    EXPECT_EQ(studentsAsText(list), "Ayşe Işık; Can Er; İpek Işık") << list;
  }
}

TEST(ClassLists, DropNoStudentWhoLacksSomething) {
  EXPECT_EQ(
      studentsAsText(";Ayşe Işık\n102;Can Er\nErasmus;Ola Nord\n104;Madonna\n105;Ali Şen (tekrar)"),
      "Ayşe Işık; 102 Can Er; Erasmus Ola Nord; 104 Madonna; 105 Ali Şen (tekrar)");
  EXPECT_EQ(
      studentsAsText("No;Ad;Soyad\n101;Adi;Last\n102;Can;\n;Ece;Er\n104;Ali;Sayfa\n105;Ali;Sayfa"),
      "101 Adi Last; 102 Can; Ece Er; 104 Ali Sayfa; 105 Ali Sayfa");
  EXPECT_EQ(studentsAsText("Can Er"), "Can Er");
  EXPECT_EQ(studentsAsText("Can Er;20.231.001\nEce Er;20231002\nToplam;40462003"),
            "20231001 Can Er; 20231002 Ece Er");
}

TEST(ClassLists, KeepTheUsersTicksWhenTheColumnsChange) {
  ClassList list = readClassList("101;Ayşe Işık;Ali\n102;Can Er;Veli\n");
  list.rows[0].ticked = false;
  chooseColumns(list, {.names = {2}});
  EXPECT_EQ(list.students(), (std::vector<Student>{{"Veli"}}));
}

TEST(ClassLists, AreRefusedWithAdviceForAList) {
  using namespace std::string_literals;
  std::string tooMany;
  for (std::size_t row = 0; row <= maxStudents; ++row) tooMany += "A B\n";
  for (const auto& [list, key] : std::vector<std::pair<std::string, std::string>>{
           {"No;Ad\n1;Ay\xFE"
            "e\n",
            "list.notUtf8"},
           {"\xFF\xFEN\0o\0"s, "list.notUtf8"},
           {"\xD0\xCF\x11\xE0", "list.workbook"},
           {"<html><table><tr><td>Can Er", "list.workbook"},
           {workbookOf({""}).substr(0, 200), "list.workbook"},
           {workbookOf({std::string(17 << 20, ' ')}), "list.largeWorkbook"},
           {"No;Ad\n2,02E+17;Can\n2,02E+17;Ece\n", "list.roundedNumber"},
           {"No;Ad\n", "list.noNames"},
           {"1,1,1\n1,0,1\n1,1,1", "list.noNames"},
           {"Ad\n" + tooMany + "C D", "list.tooMany"}}) {
    EXPECT_EQ(studentsAsText(list), key) << excerpt(list);
  }
}

TEST(Workbooks, ReadAsTheSpreadsheetShowsThem) {
  const std::string strings =
      "<si><t>Can Er</t></si><si><r><t>Ayşe</t></r><r><t> </t></r><r><t>Işık</t></r></si>";
  const auto sheetWith = [](const std::string& number) {
    return R"(<row r="3"><c r="B3" s="1"><v>231</v></c><c r="D3" t="s"><v>1</v></c></row>)"
           R"(<row r="4"><c r="B4"><v>)" +
           number + R"(</v></c><c r="D4" t="s"><v>0</v></c></row>)";
  };
  const std::string book =
      workbookOf({R"(<row><c t="str"><v>Notes</v></c></row>)", sheetWith("2.0231001E7")}, strings);
  EXPECT_EQ(studentsAsText(book), "00231 Ayşe Işık; 20231001 Can Er");
  EXPECT_EQ(readClassList(book).notices.at(0).message.values, (Placeholders{{"name", "S1"}}));
  EXPECT_EQ(studentsAsText(workbookOf({sheetWith("202300012345678000")}, strings)),
            "list.roundedNumber");
}

TEST(ClassLists, OfAnyCellsAreReadOrRefused) {
  constexpr std::array cells{"",  "Ad",   "Soyad", "No",  "Can Er", "Ece",
                             "1", "0231", "\"",    "a@b", ":",      "Ad Soyad"};
  Dice dice(4);
  int read = 0;
  for (int round = 0; round < 200; ++round) {
    std::string text;
    for (int cell = dice.below(20); cell >= 0; --cell)
      text.append(cells.at(dice.below(cells.size()))) += dice.oneIn(3) ? '\n' : ';';
    const std::string students = studentsAsText(text);
    EXPECT_FALSE(students.empty()) << text;
    read += students.starts_with("list.") ? 0 : 1;
  }
  EXPECT_GT(read, 20);
}

}  // namespace raystep::app
