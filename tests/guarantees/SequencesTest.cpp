#include "core/stats/Random.h"
#include "tests/guarantees/Class.h"

#include <QDeadlineTimer>

#include <print>
#include <ranges>
#include <set>

namespace pairmark::test {
namespace {

/// Random sequences of real commands, with what must hold after each. With
/// PAIRMARK_SEQUENCE_SECONDS set, it goes on to further seeds for that long, from
/// PAIRMARK_SEQUENCE_SEED.
class Sequences : public Class {
protected:
    void play(int seed)
    {
        QFile::remove(u"p.pairmark"_s);
        m_random = stats::Random(seed);
        m_serial = 0;
        m_known = {};
        m_undoable.clear();
        m_redoable.clear();
        m_frozen.clear();
        m_history = "seed " + std::to_string(seed);
        go(importing(8));
        go({"run", "--task", "Letters", "--endpoint", server.endpoint(), "--model", "m",
            "--per-item", "6", "--min-reliability", "0.2"});
        m_known.exports = exports();
        for (int step = 0; step < 45 && !HasFailure(); ++step) {
            sent();
            takeStep();
            SCOPED_TRACE(m_history);
            expectFrozenNumbersUnmoved();
            expectNothingTypedLost();
            expectOneSource();
            expectNoHiddenNameSent();
        }
    }

    void prepareLender()
    {
        server.intercept([this](const LoopbackServer::Request& request) {
            return m_isJudgeDown ? Response({401, "{}"}) : judgeWithoutAdditions(request);
        });
        writeLetters("lender", 8, 99);
        ok({"import", "lender.pairmark", "lender"});
        ok({"run", "lender.pairmark", "--task", "Letters", "--endpoint", server.endpoint(),
            "--model", "m"});
        ok({"freeze", "lender.pairmark", "--name", "Lent"});
    }

private:
    using Exports = std::map<std::string, std::string>;

    struct Person {
        std::string name;
        std::string nickname; ///< It stands in their text, and only naming them hides it.
        std::string text;
        bool isNicknameHidden = false;
        Words typed; ///< Feedback, and the reasons for overrides.
        int marksGiven = 0;
    };

    /// What the test knows of the project.
    struct Known {
        std::map<std::string, Person> people;
        std::set<std::string> erasedNames;
        Exports exports;
    };

    /// A new word that reads as a name.
    std::string word()
    {
        std::string text = "Zq";
        for (int number = 1000 + ++m_serial; number > 0; number /= 26) {
            text += char('a' + (number % 26));
        }
        return text;
    }

    /// Now and then, an item that does not exist.
    std::string anyone()
    {
        return m_known.people.empty() || m_random.chance(0.05)
                   ? "nobody"
                   : std::next(m_known.people.begin(), m_random.below(m_known.people.size()))
                         ->first;
    }

    std::string anyFeature()
    {
        const Words names =
            columnOf(recordsIn(attempt({"export", "rubric", "--live"}).out), "feature");
        return names.empty() ? "none" : m_random.pick(names);
    }

    /// Some are copies, and some mention another writer.
    Words importing(int count)
    {
        std::string csv = "id,name,text\n";
        for (; count > 0; --count) {
            const auto other = m_known.people.find(anyone());
            Person person{.name = word() + " " + word(), .text = letter(++m_serial)};
            if (other != m_known.people.end() && m_random.chance(0.3)
                && !other->second.text.contains("[[")) {
                person.text = other->second.text;
            } else if (m_random.chance(0.6)) {
                person.nickname = word() + " " + word();
                person.text += "\n\n[[ Ask " + person.nickname + " or "
                               + (other == m_known.people.end() ? "me" : other->second.name)
                               + ". ]]";
            }
            const std::string id = "i" + std::to_string(++m_serial);
            csv += std::format("{},{},\"{}\"\n", id, person.name, person.text);
            m_known.people[id] = person;
        }
        const std::string file = word() + ".csv";
        write(file, csv);
        return {"import", file};
    }

    Words aboutAnItem()
    {
        const std::string id = anyone();
        Person unknown;
        Person& person = id == "nobody" ? unknown : m_known.people[id];
        switch (m_random.below(10)) {
        case 0:
            person.text = letter(++m_serial);
            person.nickname.clear();
            write("new.csv", "id,text\n" + id + ",\"" + person.text + "\"\n");
            return {"import", id == "nobody" ? "missing.csv" : "new.csv", "--replace"};
        case 1:
        case 2:
            person.isNicknameHidden = !person.nickname.empty() && m_random.chance(0.7);
            return {"items", "name", id, person.isNicknameHidden ? person.nickname : person.name};
        case 3:
            return {"items", m_random.chance(0.5) ? "leave-out" : "include", id};
        case 4:
            return {"review", "judge", id, anyone(), "A"};
        case 5:
        case 6:
            ++person.marksGiven;
            return {"marks", "give", id + "=" + std::to_string(m_random.below(110)) + "%"};
        case 7:
            return {"marks", "override", id, "50%", "--reason", person.typed.emplace_back(word())};
        case 8:
            write("words.txt", person.typed.emplace_back(word()));
            return {"feedback", "edit", id, "words.txt"};
        default:
            // A name that the user has since replaced is no longer known to be theirs.
            m_known.erasedNames.insert(person.isNicknameHidden ? person.nickname : person.name);
            m_known.erasedNames.erase("");
            m_known.people.erase(id);
            return {"items", "erase", id, "--yes"};
        }
    }

    Words anyCommand()
    {
        switch (m_random.below(20)) {
        case 0:
            return importing(2);
        case 1:
            return {"features", m_random.pick(Words{"drop", "keep", "auto"}), anyFeature()};
        case 2:
            return {"features", m_random.pick(Words{"merge", "weigh"}), anyFeature(), anyFeature()};
        case 3:
        case 4:
            return {"freeze", "--name", word()};
        case 5:
            return {"score", importing(1).back()};
        case 6:
            m_isJudgeDown = m_random.chance(0.6);
            return {"score", "--scale-from", "lender.pairmark"};
        case 7:
            return m_random.pick(std::vector<Words>{
                {"run"}, {"settle", anyone(), "--more", "2"}, {"feedback", "draft"}});
        case 8:
            return m_random.pick(std::vector<Words>{
                {"marks", "scheme", "--out-of", std::to_string(20 + (20 * m_random.below(5)))},
                {"marks", "distribution", "80%=50,40%=50"},
                {"marks", "examples"}});
        default:
            return aboutAnItem();
        }
    }

    Exports exports()
    {
        Exports all;
        for (const char* name : {"items", "scores", "rubric", "verdicts", "rankings", "citations",
                                 "marks", "overrides"}) {
            all[name] = attempt({"export", name}).out;
        }
        all["live"] = attempt({"export", "scores", "--long", "--live"}).out;
        for (const std::string& id : columnOf(recordsIn(all["items"]), "item")) {
            all["words " + id] =
                go({"feedback", "show", id}) + go({"feedback", "show", id, "--earlier"});
            all["seen " + id] = go({"items", "show", id});
        }
        return all;
    }

    void takeStep()
    {
        if (m_random.chance(0.25)) {
            m_random.chance(0.7) ? retrace("undo", m_undoable, m_redoable)
                                 : retrace("redo", m_redoable, m_undoable);
            return;
        }
        const Known before = m_known;
        const Words command = anyCommand();
        const Output output = attempt(command);
        m_isJudgeDown = false;
        m_history += "\n" + testing::PrintToString(command) + " " + std::to_string(output.code);
        m_known.exports = exports();
        EXPECT_THAT(output.err, Not(testing::AnyOf(HasSubstr("unexpectedly"),
                                                   HasSubstr("Cannot use"), HasSubstr("damaged"))))
            << m_history;
        const bool asksJudge =
            command[0] == "run" || command[0] == "settle" || command.back() == "draft";
        // `score` is an import and then a step with the judge. The items stay if only that fails.
        const bool hasImported = command[0] == "score" && output.err.contains("Added 1 item")
                                 && output.err.contains("the judge has drifted");
        if (output.code != 0 && !hasImported) {
            expectSame(m_known.exports, before.exports, output.err);
            m_known = before;
        } else if (!asksJudge || m_known.exports != before.exports) {
            m_undoable.push_back(before);
            m_redoable.clear();
        }
    }

    /// It must bring back every export, or be refused and change none.
    void retrace(const char* command, std::vector<Known>& from, std::vector<Known>& to)
    {
        const bool hasWorked = attempt({command}).code == 0;
        m_history += std::format("\n{} {}", command, hasWorked);
        if (hasWorked) {
            ASSERT_FALSE(from.empty()) << m_history;
            to.push_back(std::exchange(m_known, from.back()));
            from.pop_back();
        }
        expectSame(exports(), m_known.exports, command);
    }

    void expectSame(Exports now, const Exports& wanted, const std::string& note) const
    {
        EXPECT_EQ(now.size(), wanted.size());
        for (const auto& [name, contents] : wanted) {
            ASSERT_EQ(now[name], contents) << name << '\n' << m_history << '\n' << note;
        }
    }

    void expectFrozenNumbersUnmoved()
    {
        const Json status = Json::parse(go({"status", "--json"}));

        for (const std::string scale : status["scales"]) {
            for (const Record& row :
                 recordsIn(go({"export", "scores", "--long", "--scale", scale}))) {
                const std::string key = scale + row.at("item") + row.at("feature")
                                        + m_known.people[row.at("item")].text;
                const std::string numbers = row.at("score") + row.at("se");
                if (const auto earlier = m_frozen.find(key); earlier != m_frozen.end()) {
                    EXPECT_EQ(numbers, earlier->second) << scale << ' ' << row.at("item");
                } else if (!numbers.empty()) {
                    m_frozen[key] = numbers;
                }
            }
        }
    }

    void expectNothingTypedLost()
    {
        const std::vector<Record> given = recordsIn(m_known.exports["marks"]);
        for (const auto& [id, person] : m_known.people) {
            const std::string& words = m_known.exports["words " + id];
            for (const std::string& typed : person.typed) {
                EXPECT_THAT(words + m_known.exports["overrides"], HasSubstr(typed)) << id;
            }
            const bool hasOwnMark = std::ranges::any_of(given, [&](const Record& row) {
                return row.at("item") == id && !row.at("source").empty()
                       && row.at("source") != "scores";
            });
            EXPECT_GE(QString::fromStdString(words).count(u". Mark: ") + (hasOwnMark ? 1 : 0),
                      person.marksGiven)
                << id;
        }
    }

    /// The scores have the rubric's kept features. The verdicts have all of its features, and as
    /// many winners on each as the rubric counts, unless somebody has since been erased.
    void expectOneSource()
    {
        const std::vector<Record> scores = recordsIn(m_known.exports["scores"]);
        const std::vector<Record> verdicts = recordsIn(m_known.exports["verdicts"]);
        const std::vector<Record> rankings = recordsIn(m_known.exports["rankings"]);
        if (scores.empty()) {
            return;
        }
        for (const Record& feature : recordsIn(m_known.exports["rubric"])) {
            const std::string& name = feature.at("feature");
            EXPECT_EQ(scores.front().contains(name), feature.at("kept") == "yes") << name;
            if (!scores.front().at("scale").starts_with("Lent") && m_known.erasedNames.empty()) {
                const auto winners =
                    std::ranges::count_if(columnOf(verdicts, name),
                                          [](const std::string& cell) {
                                              return cell == "A" || cell == "B" || cell == "=";
                                          })
                    + std::ranges::count_if(columnOf(rankings, name),
                                            [](const std::string& cell) { return cell != "?"; });
                EXPECT_EQ(std::to_string(winners), feature.at("times_cited")) << name;
            }
        }
    }

    void expectNoHiddenNameSent()
    {
        const std::string bodies = sent();
        for (const Person& person : m_known.people | std::views::values) {
            EXPECT_FALSE(person.isNicknameHidden && !person.nickname.empty()
                         && bodies.contains(person.nickname));
        }
        for (const std::string& name : m_known.erasedNames) {
            EXPECT_FALSE(bodies.contains(name)) << name;
        }
    }

    stats::Random m_random{1};
    int m_serial = 0;
    std::atomic<bool> m_isJudgeDown = false;
    Known m_known;
    std::vector<Known> m_undoable;
    std::vector<Known> m_redoable;
    std::map<std::string, std::string> m_frozen; ///< By scale, item, feature and text.
    std::string m_history;
};

TEST_F(Sequences, KeepEveryPromise)
{
    prepareLender();
    const QDeadlineTimer deadline(
        std::chrono::seconds(qEnvironmentVariableIntValue("PAIRMARK_SEQUENCE_SECONDS")));
    const int first = std::max(1, qEnvironmentVariableIntValue("PAIRMARK_SEQUENCE_SEED"));
    int seed = first;
    for (; (seed < first + 3 || !deadline.hasExpired()) && !HasFailure(); ++seed) {
        play(seed);
    }
    std::println("Played {} sequences.", seed - first);
}

} // namespace
} // namespace pairmark::test
