#include <gtest/gtest.h>
#include <array>
#include <cstddef>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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
std::string workbookOf(const std::vector<std::string>& sheets, const std::string& strings = {},
                       const std::string& format = "00000", const std::string& columns = {}) {
  ZipWriter zip;
  std::string book;
  std::string links = R"(<R Id="s" Type="a/sharedStrings" Target="/xl/strings.xml"/>)"
                      R"(<R Id="t" Type="a/styles" Target="styles.xml"/>)";
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    const std::string id = std::to_string(index);
    book.append("<x:sheet name='S").append(id).append("' r:id='").append(id).append("'/>");
    links.append("<R Id='").append(id).append("' Type='a/worksheet' Target='").append(id) += "'/>";
    zip.add("xl/" + id, std::string("<worksheet><cols>")
                            .append(columns)
                            .append("</cols><sheetData>")
                            .append(sheets[index])
                            .append("</sheetData></worksheet>"));
  }
  zip.add("xl/workbook.xml", "<x:workbook><x:sheets>" + book + "</x:sheets></x:workbook>");
  zip.add("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
  zip.add("xl/strings.xml", "<sst>" + strings + "</sst>");
  zip.add(
      "xl/styles.xml",
      R"(<s><numFmts><numFmt numFmtId="164" formatCode=')" + format +
          R"('/></numFmts>)"
          R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></s>)");
  return zip.finish();
}

std::string textCell(const std::string& text) {
  return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
}

using ListCases = std::vector<std::pair<std::string, std::string>>;

void expectStudents(const ListCases& cases) {
  for (const auto& [list, students] : cases) EXPECT_EQ(studentsAsText(list), students) << list;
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
    EXPECT_TRUE(joined(numbers, " ").starts_with(fields[2])) << fields[0];
    for (const std::string_view never : split(fields[3], ' '))
      EXPECT_TRUE(never.empty() || !contains(numbers, never)) << fields[0];
  }
  EXPECT_EQ(count, 15);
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
           "0231-Ayşe Nur Işık\n0232-Can Er\n0240-İlker O'Neil\n",
           "Ad Soyad\n1.Ayşe Nur Işık-0231\n2.Can Er-0232\n3.İlker O'Neil-0240\n",
           ("Sıra;Öğrenci No;Öğrenci Bilgileri\n;;Adı;Soyadı\n1;0231;Ayşe "
            "Nur;Işık\n2;0232;Can;Er\n3;0240;İlker;O'Neil"),
           "Ayşe Nur Işık - 0231\nCan Er - 0232\nİlker O'Neil - 0240\n",
           ("| No | Name |\n|---|---|\n| 0231 | Ayşe Nur Işık |\n| 0232 | Can Er |\n| 0240 | İlker "
            "O'Neil |"),
           ("T.C. Kimlik No;Numara;Ders Adı;Baba Adı;Adı "
            "Soyadı;Vize\n11111111110;0231;Grafik;Ali;Ayşe Nur Işık;70\n"
            "22222222220;0232;Grafik;Veli;Can Er;85\n33333333330;0240;Grafik;Cem;İlker "
            "O'Neil;100\n;;;;Ortalama;85"),
           ("Matrikelnummer;Teilnehmer;Fach\n0231;Ayşe Nur Işık;Informatik\n0232;Can "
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
           "1.Ayşe Işık\n2)Can Er\n3-İpek Işık\n",
           "Ad Soyad\n1.Ayşe Işık\n2. Can Er\n3 İpek Işık\n",
           "1.Ayşe Işık;70\n2.Can Er;85\n3.İpek Işık;60\n",
           "1.Ayşe;Işık\n2.Can;Er\n3.İpek;Işık\n",
           "• Ayşe Işık\n• Can Er\n• İpek Işık\n",
           "Ad Soyad\nAyşe Işık\n#N/A\nCan Er\n#BAŞV!\nİpek Işık\n",
           "1.Ayşe Işık\nCan Er\n3–İpek Işık\n",
           "Ayşe Işık\nCan Er\nİpek Işık\n\nAdı Soyadı:\nİmza:",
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

TEST(ClassLists, TakeANumberOnlyUnderAHeadingThatSaysItIsTheStudents) {
  const auto under = [](const std::string& heading) {
    return studentsAsText(heading + "\n4471023;Can Er\n4471958;Ece Su\n");
  };
  for (const std::string heading : {"Öğrenci No", "OGRENCINO", "ogr_no", "Okul Numarası",
                                    "Öğrenci Numaranız:", "Öğrenci No (7 haneli)", "Numara",
                                    "StudentID", "Student #", "Student's number", "ID number"})
    EXPECT_EQ(under(heading + ";Ad Soyad"), "4471023 Can Er; 4471958 Ece Su") << heading;
  for (const std::string heading :
       {"Kimlik No", "TCKimlikNo", "Öğrenci Kimlik No", "Öğrenci Tel No", "Veli No",
        "No (Pasaport)", "National ID", "Phone number", "Kayıt", ""})
    EXPECT_EQ(under(heading + ";Ad Soyad"), "Can Er; Ece Su") << heading;
  EXPECT_EQ(under("Pasaport;Kursiyer"), "Can Er; Ece Su");
  EXPECT_EQ(under("Öğrenci No;Kursiyer"), "4471023 Can Er; 4471958 Ece Su");
}

TEST(ClassLists, PrintNoIdentityNumberTelephoneNumberOrDate) {
  for (const std::string heading : {"Öğrenci No;Ad Soyad\n", "No;Ad Soyad\n", "Ad Soyad\n", ""}) {
    for (const char* number : {"10000000146", "100 000 001 46", "5321234567", "05321234567",
                               "0532 123 45 67", "(532) 123 45 67", "+44 20 7946 0958",
                               "905321234567", "12.03.2005", "2005-03-12", "3/12/05"}) {
      const char gap = contains(heading, ';') ? ';' : ' ';
      const std::string list = heading + number + gap + "Can Er\n" + number + gap + "Ece Su\n";
      EXPECT_EQ(studentsAsText(list), "Can Er; Ece Su") << list;
    }
  }
  expectStudents({
      {"Can Er 0532 123 45 67\nEce Su 0544 765 43 21", "Can Er; Ece Su"},
      {"Name,ID\nCan Er,123-45-6789\nEce Su,212-555-1234", "Can Er; Ece Su"},
      {"No;Ad Soyad\n2125551234;Can Er\n3124447788;Ece Su", "Can Er; Ece Su"},
      {"2023100101;Can Er\n2023100102;Ece Su", "Can Er; Ece Su"},
      {"23456789012;101;Can Er\n34567890124;205;Ece Su", "101 Can Er; 205 Ece Su"},
      {"ID;Name\n23456789012;Can Er\n34567890124;Ece Su", "Can Er; Ece Su"},
      {"No;Ad Soyad\n101;Can Er (0532 123 45 67)\n205;Ece Su 10000000146",
       "101 Can Er; 205 Ece Su"},
      {"Öğrenci No;Ad\n20231001001;Can\n10000000146;Ece\n20231001003;Ali",
       "20231001001 Can; Ece; 20231001003 Ali"},
  });
}

TEST(ClassLists, PrintAnyNumberThatTheUserChooses) {
  ClassList list = readClassList("Kimlik No;Ad Soyad\n10000000146;Can Er\n");
  chooseColumns(list, {.names = {1}, .number = 0});
  EXPECT_EQ(list.students(), (std::vector<Student>{{"Can Er", "10000000146"}}));
}

TEST(ClassLists, BelieveTheirHeadingsBeforeTheirCells) {
  expectStudents({
      {"Name\nStudent 1\nStudent 2\nTotal", "Student 1; Student 2"},
      {"Ad Soyad\nCan Er\nAli Şen 2\nEce Su", "Can Er; Ali Şen 2; Ece Su"},
      {"Student ID,First name,Last name\n21.04.0017,user1,test\n21.04.0018,user2,test",
       "21.04.0017 user1 test; 21.04.0018 user2 test"},
      {"Öğr. No;Ad Soyad\n21.104.17;Can Er\n21-104-018;Ece Su",
       "21.104.17 Can Er; 21-104-018 Ece Su"},
      {"Okul No;Ad Soyad\n1;Can Er\n2;Öğrenci 2\n3;Ece Su", "1 Can Er; 2 Öğrenci 2; 3 Ece Su"},
      {"Öğrenci No;Ad Soyad\n1001;ogr1001\n1002;ogr1002", "1001 ogr1001; 1002 ogr1002"},
      {"Adı;Baba Adı\nCan;Ali\nEce;Veli", "Can; Ece"},
  });
}

TEST(ClassLists, GiveAStudentWithSeveralRowsOnePaper) {
  expectStudents({
      {"No;Ad Soyad;Ödev\n101;Can Er;1\n101;CAN ER;2\n101;Can Er;3\n205;Ece Su;1",
       "101 Can Er; 205 Ece Su"},
      {"101;Can Er\n205;Ece Su\n101;Can Er\n205;Ece Su\n101;Can Er", "101 Can Er; 205 Ece Su"},
      {"Name,Email,Grade\nCan Er,c@x,5\nEce Su,e@x,6\nCan Er,c@x,7", "Can Er; Ece Su"},
      {"Name,Task\nCan Er,Lab\nCan Er,Quiz\nCan Er,Exam\nEce Su,Lab", "Can Er; Ece Su"},
      {"Timestamp,Name\n1/3/2026 10:00,Can Er\n1/3/2026 10:01,Ece Su\n1/3/2026 10:05,Can Er",
       "Can Er; Ece Su"},
  });
}

TEST(ClassLists, GiveNamesakesAPaperEach) {
  for (const char* list : {"Can Er\nEce Su\nCan Er", "Ad Soyad;Şube\nCan Er;A\nEce Su;A\nCan Er;B",
                           "Timestamp,Name,Email\n1/3/2026 10:00,Can Er,c@x\n1/3/2026 10:01,Ece "
                           "Su,e@x\n1/3/2026 10:05,Can Er,c2@x",
                           "TC;Ad Soyad\n10000000146;Can Er\n10000000146;Can Er\n12345678950;Ece "
                           "Su\n23456789012;Can Er"})
    EXPECT_EQ(studentsAsText(list), "Can Er; Ece Su; Can Er") << list;
  EXPECT_EQ(studentsAsText("Иван Ким\nОлег Цой\nАнна Пак"), "Иван Ким; Олег Цой; Анна Пак");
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
  for (std::size_t row = 0; row <= maxStudents; ++row)
    tooMany += std::to_string(1000 + row) + ";A B\n";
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
           {"No;Ad\n" + tooMany, "list.tooMany"}}) {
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
  const std::string headings = "<row>" + textCell("") + textCell("Öğrenci No") + textCell("") +
                               textCell("Ad Soyad") + "</row>";
  EXPECT_EQ(studentsAsText(workbookOf({headings + sheetWith("202300012345678000")}, strings)),
            "list.roundedNumber");
}

TEST(Workbooks, KeepLeadingZerosAndTakeNoDateForANumber) {
  const std::string sheet = "<row><c s='1'><v>38000</v></c>" + textCell("Can Er") + "</row>";
  for (const char* format :
       {"0000000;@", "0000000_);(0)", "[$-41F]0000000", "[Red]0000000;-0", "#0000000"})
    EXPECT_EQ(studentsAsText(workbookOf({sheet}, "", format)), "0038000 Can Er") << format;
  for (const char* format : {"dd\\.mm\\.yyyy;@", "[$-41F]d mmmm yyyy", "DD/MM/YY"})
    EXPECT_EQ(studentsAsText(workbookOf({sheet}, "", format)), "Can Er") << format;
  EXPECT_EQ(readClassList(
                workbookOf({"<row><c s='2'><v>38000</v></c><c s='2'><v>45500.75</v></c></row>"}))
                .rows.at(0)
                .text(),
            "2004-01-14 | 2024-07-27 18:00");
}

TEST(Workbooks, LeaveOutWhatIsHiddenOrAnError) {
  const auto rowOf = [](const std::string& start, const std::string& number,
                        const std::string& name) {
    return start + textCell(number) + textCell("9" + number) + name + "</row>";
  };
  const std::string sheet = rowOf("<row>", "101", textCell("Can_x000D_\nEr")) +
                            rowOf("<row>", "102", "<c t='e'><v>#N/A</v></c>") +
                            rowOf("<row>", "205", textCell("Ece_x0020_Su")) +
                            rowOf("<row hidden='1'>", "207", textCell("Ali Şen")) +
                            rowOf("<row>", "", textCell("Ola Nord"));
  const std::string book = workbookOf({sheet}, "", "0", "<col min='2' max='2' hidden='true'/>");
  EXPECT_EQ(studentsAsText(book), "101 Can Er; 205 Ece Su; Ola Nord");
  EXPECT_EQ(readClassList(book).notices.at(0).message.key, "list.hiddenRows");
  EXPECT_EQ(readClassList(workbookOf({"<row>" + textCell("a_x005F_x000D_") + "</row>"}))
                .rows.at(0)
                .text(),
            "a_x000D_");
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
