#pragma once

#include "core/judge/requests/Chat.h"
#include "core/stats/Random.h"
#include "tests/support/LoopbackServer.h"
#include "tests/support/ToyLanguage.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {

/// Forty texts of a few words in p.pairmark, and a server that judges, embeds and scores them. A
/// trait is "Has WORD." or "Uses WORD.". The three topics tell most about a text, in this order.
template <typename Base = Workspace>
class Pile : public Base {
protected:
    static Response answer(const LoopbackServer::Request& request)
    {
        const Json body = Json::parse(request.body);
        if (request.path.ends_with("/embeddings")) {
            return {{200, toy::embeddings(body["input"]).dump()}};
        }
        if (!request.path.ends_with("/chat/completions")) {
            return {{200, echo(body["prompt"].get<QString>()).dump()}};
        }
        const std::vector<Passage> passages =
            unfence(body["messages"].back()["content"].get<QString>());
        const QStringList words = passages.back().text.split(u' ');
        const QString instructions = body["messages"][0]["content"].get<QString>();
        if (passages.front().label == u"COUNT") {
            return LoopbackServer::completion(
                Json{{"traits",
                      {u"Has %1."_s.arg(words.front()), u"Uses %1."_s.arg(words.front()),
                       u"Has %1."_s.arg(words[words.size() - 2]), u"Has %1."_s.arg(words.back())}}}
                    .dump());
        }
        Json fields = Json::object();
        for (const QString& line : passages.front().text.split(u'\n')) {
            const bool holds = words.contains(line.section(u'.', 1, 1).section(u' ', -1));
            Json& field = fields[line.section(u'.', 0, 0).toStdString()] = holds ? "yes" : "no";
            if (instructions.startsWith(u"You rate")) {
                field = holds ? "9" : "2";
            } else if (instructions.startsWith(u"You turn")) {
                field = {{"low", "Never"}, {"high", "Always"}};
            }
        }
        return LoopbackServer::completion(fields.dump());
    }

    /// As vLLM answers, with a start token.
    static Json echo(const QString& prompt)
    {
        const qsizetype start = prompt.indexOf(u"\nText:\n") + 7;
        Json tokens = {"<s>", prompt.first(start)};
        Json values = {nullptr, -9.0};
        for (const QString& word : prompt.sliced(start).split(u' ')) {
            tokens.push_back(u' ' + word);
            values.push_back(toy::logProbability(word, prompt.first(start)));
        }
        return {{"choices", {{{"logprobs", {{"tokens", tokens}, {"token_logprobs", values}}}}}}};
    }

    void importPile(LoopbackServer& judge)
    {
        judge.intercept(answer);
        stats::Random random(1);
        const Words topics{"apple apple apple apple", "boat boat boat", "cello cello filler"};
        const Words extras{"dawn", "egg", "frost", "gull", "hymn"};
        std::string csv = "id,text,fruit\n";
        for (int item = 0; item < 40; ++item) {
            csv += std::to_string(item) + "," + topics[item % 3] + " zq"
                   + std::to_string(100 + item) + " " + random.pick(extras)
                   + (item % 3 == 0 ? ",yes\n" : ",no\n");
        }
        Base::write("in.csv", csv);
        this->ok({"import", "p.pairmark", "in.csv", "--text-column", "text"});
    }
};

} // namespace pairmark::test
