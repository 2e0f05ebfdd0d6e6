// Prints a table of the sample's invented letters, with two columns to group and explain by.
//
// usage: pairmark-letters COUNT SEED

#include "core/sample/Letters.h"

#include "core/base/Application.h"
#include "core/base/Csv.h"
#include "core/base/Tr.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char* argv[])
{
    using namespace pairmark;
    const QCoreApplication application(argc, argv);
    setUpApplication();
    const QStringList arguments = QCoreApplication::arguments();

    CsvWriter table;
    table.texts(u"id,name,text,group,outcome"_s.split(u',')).endRow();
    const int seed = arguments.value(2).toInt();
    for (int number = 0;
         const sample::Letter& letter : sample::writeLetters(arguments.value(1).toInt(), seed)) {
        table.texts({u"s%1-%2"_s.arg(seed).arg(number), letter.name, letter.text})
            .count(number % 3);
        table.number(letter.scores.front() + number % 5, 2).endRow();
        ++number;
    }
    std::fwrite(table.utf8().constData(), 1, table.utf8().size(), stdout);
}
