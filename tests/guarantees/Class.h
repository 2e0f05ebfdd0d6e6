#pragma once

#include "core/base/Json.h"
#include "tests/support/Scored.h"

namespace pairmark::test {

/// Thirty scored letters, and the commands that these tests give about them. They use only the
/// command line, so they can be run against an earlier release too.
class Class : public Scored<> {
protected:
    using Alter = std::function<void(std::vector<sample::Letter>&)>;

    void start(const Alter& alter = {})
    {
        server.intercept(judgeWithoutAdditions);
        importAndRun(server.endpoint(), alter);
    }

    static Words about(Words words)
    {
        words.insert(words.begin() + 1, "p.pairmark");
        return words;
    }
    std::string go(const Words& words) { return ok(about(words)); }
    Output attempt(const Words& words) { return cli(about(words)); }

    /// Standard output and standard error.
    std::string said(const Words& words)
    {
        const Output output = attempt(words);
        EXPECT_EQ(output.code, 0) << output.err;
        return output.out + output.err;
    }

    Record rowOf(const std::string& name, const std::string& item)
    {
        const std::vector<Record> rows = table(name);
        const auto found =
            std::ranges::find(rows, item, [](const Record& row) { return row.at("item"); });
        EXPECT_NE(found, rows.end()) << item;
        return found == rows.end() ? Record() : *found;
    }
    double scoreOf(const std::string& item)
    {
        return std::stod(rowOf("scores", item).at("overall"));
    }

    /// Six examples from weak to strong, on a line from about 40 to 85.
    void giveExamples(const Words& order)
    {
        const double low = scoreOf(order.front());
        const double range = scoreOf(order.back()) - low;
        Words words{"give"};
        for (const int rank : {1, 6, 12, 17, 23, 28}) {
            words.push_back(order[rank] + "="
                            + std::to_string(int(40 + 45 * (scoreOf(order[rank]) - low) / range)));
        }
        marks(words);
    }

    static std::string letter(int seed)
    {
        return sample::writeLetters(1, seed)[0].text.toStdString();
    }

    void replaceText(const std::string& item, const std::string& text)
    {
        write("new.csv", "id,text\n" + item + ",\"" + text + "\"\n");
        go({"import", "new.csv", "--replace", "--text-column", "text"});
    }

    /// All that the judge has been sent since the last call.
    std::string sent()
    {
        std::string bodies;
        for (const std::vector<LoopbackServer::Request> all = server.requests();
             m_seen < all.size(); ++m_seen) {
            bodies += all[m_seen].body;
        }
        return bodies;
    }

    LoopbackServer server;

private:
    std::size_t m_seen = 0;
};

} // namespace pairmark::test
