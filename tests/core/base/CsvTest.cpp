#include "core/base/Csv.h"

#include "core/stats/Random.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

TEST(Csv, TextThatLooksLikeAFormulaIsGuardedButNegativeNumbersAreNot)
{
    CsvWriter csv;
    csv.texts({u"=1+1"_s, u"+x"_s, u"-x"_s, u"@x"_s, u"a-b"_s})
        .number(-1.5, 2)
        .count(std::nan(""))
        .endRow();
    EXPECT_EQ(csv.utf8().toStdString(), "'=1+1,'+x,'-x,'@x,a-b,-1.50,\n");
}

TEST(Csv, AnyTextSurvivesWritingAndReading)
{
    const QString alphabet = u"a ,;\t\"'\n=+-@é中"_s;
    stats::Random random(1);
    for (int round = 0; round < 2000; ++round) {
        QStringList cells{u"key"_s};
        while (cells.size() < 4) {
            QString cell;
            for (int length = random.below(8); length > 0; --length) {
                cell += random.pick(alphabet);
            }
            cells.append(cell.trimmed());
        }
        CsvWriter csv;
        csv.texts(cells).endRow();
        const CsvRows read = parseCsv(csv.utf8(), ',');
        ASSERT_EQ(read.rows.size(), 1U) << csv.utf8().toStdString();
        ASSERT_EQ(read.rows[0].cells, cells);
    }
}

TEST(Csv, AQuoteInsideAnUnquotedCellIsText)
{
    const CsvRows read = parseCsv("a,he said \"no\" twice\nb,c\n", ',');
    EXPECT_EQ(read.brokenRow, 0);
    ASSERT_EQ(read.rows.size(), 2U);
    EXPECT_EQ(read.rows[0].cells[1], u"he said \"no\" twice"_s);
}

TEST(Csv, AnUnclosedQuoteNamesItsRowInsteadOfJoiningRows)
{
    EXPECT_EQ(parseCsv("id,text\n\n1,\"open\n2,\"closed\"\n", ',').brokenRow, 3);
    EXPECT_EQ(parseCsv("id,text\n1,\"cut off", ',').brokenRow, 2);
}

} // namespace
} // namespace pairmark::test
