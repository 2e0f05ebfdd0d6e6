#include "core/base/Json.h"
#include "core/formats/Zip.h"
#include "core/items/import/Import.h"
#include "core/stats/Random.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

using Spreadsheet = Workspace;

std::string inlineCell(const std::string& place, const std::string& text)
{
    return "<c r='" + place + "' t='inlineStr'><is><t>" + text + "</t></is></c>";
}

TEST_F(Spreadsheet, EveryFormatGivesTheSameItemsAndMetadata)
{
    const std::string rows =
        "<row r='1'>" + inlineCell("A1", "Class 4B") + "</row><row r='3'>" + inlineCell("B3", "ID")
        + inlineCell("C3", "Essay") + inlineCell("D3", "due")
        + "</row><row r='4'><c r='B4' s='2'><v>7</v></c><c t='s'><v>0</v></c><c "
          "s='1'><v>46085</v></c></row><row r='5'><c r='A5'/></row><row>"
        + inlineCell("B6", "1.99E+11") + "<c r='C6' t='str'><f>A1</f><v>Four</v></c></row>";
    const Files files{
        {"t.csv", "id,essay,due\n007,\"One\ntwo\",2026-03-04\n1.99E+11,Four,\n"},
        {"t.tsv", "id\tessay\tdue\n007\t\"One\ntwo\"\t2026-03-04\n1.99E+11\tFour\n"},
        {"t.jsonl", "\xEF\xBB\xBF{\"id\":\"007\",\"essay\":\"One\\r\\ntwo\",\"due\":\"2026-03-04\"}"
                    "\r\n\r\n{\"essay\":\"Four\",\"id\":1.99E+11,\"due\":null}"},
        {"t.json",
         R"([{"id":"007","essay":"One\ntwo","due":"2026-03-04"}, {"id":1.99E+11,"essay":"Four"}])"},
        {"t.xlsx",
         zipOf(xlsxParts(
             {{"Notes", "<row>" + inlineCell("A1", "Read me") + "</row>"}, {"Essays", rows}},
             "<si><r><t>One_x000D_\n</t></r><r><t>two</t></r><rPh><t>guide</t></rPh></si>"))}};
    for (const auto& [name, contents] : files) {
        write(name, contents);
        ok({"import", name + ".pairmark", name});
        EXPECT_EQ(ok({"export", name + ".pairmark", "items"}),
                  "item,name,status,words,text,flags,due\n007,,ready,2,\"One\ntwo\",short,2026-03-"
                  "04\n1.99E+11,,ready,1,Four,short,\n")
            << name;
    }
}

TEST_F(Spreadsheet, WhatIsUnclearOrBrokenIsNamed)
{
    const std::string rows =
        "<row>" + inlineCell("A1", "text") + "</row><row>" + inlineCell("A2", "Words") + "</row>";
    write("two.xlsx", zipOf(xlsxParts({{"4A", rows}, {"4B", rows}})));
    EXPECT_THAT(refusal({"import", "p.pairmark", "two.xlsx"}), HasSubstr("“4A”, “4B”"));
    EXPECT_EQ(ok({"import", "p.pairmark", "two.xlsx", "--sheet", "4b"}), "Added 1 item.\n");
    write("t.jsonl", "{\"text\":\"a\"}\n\n{\"text\":\n");
    EXPECT_THAT(refusal({"import", "p.pairmark", "t.jsonl"}),
                HasSubstr("line 3 is not a JSON object"));
    write("t.xls", "\xD0\xCF\x11\xE0");
    EXPECT_THAT(refusal({"import", "p.pairmark", "t.xls"}), HasSubstr("save it as .xlsx"));
}

TEST_F(Spreadsheet, AByteOrderMarkDoesNotHideTheFirstColumn)
{
    write("roster.csv", "\xEF\xBB\xBFID,Name,Text\r\n00123,Zoë,Words\r\n");
    ok({"import", "p.pairmark", "roster.csv"});
    EXPECT_EQ(table("items")[0].at("item") + table("items")[0].at("name"), "00123Zoë");
}

TEST_F(Spreadsheet, ATableThatLiesAmongDocumentsIsNotGuessedAt)
{
    const std::string remark =
        " handed this in on paper as well, and would like it back after the holidays\n";
    write("in/essay.txt", "Words.");
    write("in/roster.csv", "who,remark\nAnn,Ann" + remark + "Bo,Bo" + remark);
    const Output output = cli({"import", "p.pairmark", "in"});
    EXPECT_EQ(output.out, "Added 1 item.\n");
    EXPECT_THAT(output.err, HasSubstr("roster.csv"));
}

TEST_F(Spreadsheet, ExportsKeepAccentsAndNewlinesAndTextStaysText)
{
    write("t.csv", "id,name,text\n007,Müller,\"Two\nlines\"\nb,=SUM(A1),@_x0041_\n");
    write("v.csv", "first,second,overall\n007,b,A\nb,007,B\n");
    ok({"import", "p.pairmark", "t.csv"});
    ok({"import-verdicts", "p.pairmark", "v.csv"});
    for (const char* name : {"items.csv", "items.xlsx"}) {
        ok({"export", "p.pairmark", "items", "-o", name});
        ok({"import", std::string(name) + ".pairmark", name});
        EXPECT_EQ(table("items", std::string(name) + ".pairmark"), table("items")) << name;
    }
    EXPECT_THAT(read("items.csv"),
                AllOf(testing::StartsWith("\xEF\xBB\xBF"),
                      HasSubstr("Müller,ready,2,\"Two\nlines\""), HasSubstr(",'=SUM(A1),")));
    EXPECT_THAT(ok({"export", "p.pairmark", "scores"}), HasSubstr("'=SUM(A1),4"));

    ok({"export", "p.pairmark", "scores", "-o", "scores.XLSX"});
    const Zip workbook(u"scores.XLSX"_s);
    EXPECT_THAT(workbook.parts(1 << 20)(u"xl/worksheets/sheet1.xml"_s).toStdString(),
                AllOf(HasSubstr("<c r=\"B3\" t=\"s\">"), HasSubstr("<c r=\"C3\"><v>4"),
                      Not(HasSubstr("<f>"))));
}

TEST_F(Spreadsheet, ATextTooLongForExcelIsRefusedNotCut)
{
    write("long.txt", std::string(40'000, 'a'));
    ok({"import", "p.pairmark", "long.txt"});
    EXPECT_THAT(refusal({"export", "p.pairmark", "items", "-o", "a.xlsx"}), HasSubstr("32,767"));
    EXPECT_FALSE(exists("a.xlsx"));
}

TEST_F(Spreadsheet, AnyTextSurvivesAWorkbook)
{
    const QStringList pieces = u"a|007|=|'|\"|<&>|\n|\t|é|😀|_x000A_|1E5|TRUE| "_s.split(u'|');
    stats::Random random(1);
    std::string lines;
    for (int row = 0; row < 300; ++row) {
        QString text = u"="_s;
        for (int length = random.below(8); length > 0; --length) {
            text += random.pick(pieces);
        }
        lines += Json{{"id", row}, {"text", text}}.dump() + "\n";
    }
    write("t.jsonl", lines);
    ok({"import", "p.pairmark", "t.jsonl"});
    ok({"export", "p.pairmark", "items", "-o", "t.xlsx"});
    ok({"import", "q.pairmark", "t.xlsx"});
    EXPECT_EQ(table("items", "q.pairmark"), table("items"));
}

TEST_F(Spreadsheet, ALongImportReportsProgressAndCancellingItAddsNothing)
{
    struct Impatient : Monitor {
        std::atomic<bool> hasBegun = false;
        void progress(const Progress& progress) override
        {
            hasBegun = hasBegun || progress.total == 5000;
        }
        bool isCancelled() const override { return hasBegun; }
    } monitor;
    std::string rows = "id,text\n";
    for (int row = 0; row < 5000; ++row) {
        rows += std::to_string(row) + ",Some words\n";
    }
    write("t.csv", rows);
    EXPECT_THAT(errorOf([&] { importItems(u"p.pairmark"_s, {u"t.csv"_s}, {}, monitor); }),
                HasSubstr("Cancelled"));
    EXPECT_THAT(table("items"), testing::IsEmpty());
}

} // namespace
} // namespace pairmark::test
