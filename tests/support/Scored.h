#pragma once

#include "core/base/Csv.h"
#include "core/sample/Letters.h"
#include "tests/support/LoopbackServer.h"
#include "tests/support/Workspace.h"

#include <QRegularExpression>

namespace pairmark::test {

/// Thirty letters in p.pairmark, with the ids 101 to 130, names and a few columns, all scored.
template <typename Base = Workspace>
class Scored : public Base {
protected:
    using Alter = std::function<void(std::vector<sample::Letter>&)>;

    /// `alter` may change the letters first.
    void importLetters(const Alter& alter = {})
    {
        letters = sample::writeLetters(30, 1);
        if (alter) {
            alter(letters);
        }
        CsvWriter csv;
        csv.texts(u"id,name,text,sex"_s.split(u',')).endRow();
        for (int index = 0; const sample::Letter& letter : letters) {
            csv.count(101 + index)
                .text(letter.name)
                .text(letter.text)
                .text(index % 2 == 0 ? u"Xfemale"_s : u"Xmale"_s)
                .endRow();
            ++index;
        }
        Base::write("in.csv", csv.utf8().toStdString());
        this->ok({"import", "p.pairmark", "in.csv"});
    }

    void importAndRun(const std::string& endpoint, const Alter& alter = {})
    {
        importLetters(alter);
        this->ok({"run", "p.pairmark", "--task", "Letters", "--endpoint", endpoint, "--model",
                  "gpt-6-luna"});
    }

    /// The simulated judge reads only its own letters, so it is not shown what stands in [[ ]].
    static Response judgeWithoutAdditions(const LoopbackServer::Request& request)
    {
        const QString body =
            QString::fromStdString(request.body).remove(QRegularExpression(uR"(\[\[.*?\]\])"_s));
        return LoopbackServer::judge(request.path, body.toStdString());
    }

    std::string marks(Words arguments)
    {
        arguments.insert(arguments.begin(), {"marks", "p.pairmark"});
        return this->ok(arguments);
    }

    /// From the lowest overall score up.
    Words ranking()
    {
        auto scores = this->table("scores");
        std::ranges::sort(scores, {},
                          [](const Record& row) { return std::stod(row.at("overall")); });
        return columnOf(scores, "item");
    }

    Record markOf(const std::string& item)
    {
        const auto all = this->table("marks");
        return *std::ranges::find(all, item, [](const Record& row) { return row.at("item"); });
    }

    std::vector<sample::Letter> letters;
};

} // namespace pairmark::test
