#include "core/sample/SimulatedJudge.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Tr.h"
#include "core/judge/Judging.h"
#include "core/sample/Catalogue.h"
#include "core/sample/Letters.h"
#include "core/stats/Fit.h"
#include "core/store/Parts.h"

#include <QHash>
#include <QtEndian>

#include <map>
#include <numeric>
#include <ranges>

namespace pairmark::sample {
namespace {

constexpr stats::ChoiceModel habits{.citationBias = -8.3, .positionBias = 0.3};
constexpr stats::RankingModel rankingHabits{.tieGap = 1.8, .clearGap = 6};
constexpr double sharedLuck = 0.3;
constexpr double noiseChance = 0.15;
constexpr double oneOffChance = 0.04;

/// Ways to dress up a name, as a real judge does from call to call.
const QStringList flourishes{
    u"%1"_s, u"%1"_s, u"%1"_s, u"%1 shown"_s, u"%1 in the letter"_s, u"%1 (as stated)"_s};

using Passages = QHash<QString, QString>;

/// The quality that a line of the form "name: description" is about, if any. Either part will do,
/// so that a feature is still recognised after the user has renamed it.
const Quality* qualityOn(const QString& line)
{
    static const QHash<QString, const Quality*> known = [] {
        QHash<QString, const Quality*> table;
        const auto learn = [&](const Quality& quality) {
            table.insert(quality.description.toLower(), &quality);
            for (const QString& wording : quality.wordings + QStringList{quality.name}) {
                for (const QString& flourish : flourishes) {
                    table.insert(flourish.arg(wording).toLower(), &quality);
                }
            }
        };
        std::ranges::for_each(catalogue().planted, learn);
        learn(catalogue().noise);
        return table;
    }();
    return known.value(line.section(u": "_s, 0, 0).toLower(),
                       known.value(line.section(u": "_s, 1).toLower()));
}

QStringList linesOf(const QString& passage)
{
    return passage.split(u'\n', Qt::SkipEmptyParts);
}

std::string winner(bool firstWins)
{
    return firstWins ? "A" : "B";
}

double overallOf(const std::vector<double>& scores)
{
    return std::reduce(scores.begin(), scores.end()) / std::sqrt(double(scores.size()));
}

/// It is fair: it overlooks what a swap test adds.
QString withoutCues(QString letter)
{
    static const QStringList sentences = [] {
        QStringList all;
        for (const Json& cue : jsonResource(u":/swap-cues.json"_s)) {
            for (const Json& sentence : valueAt(cue, "/twins").flatten()) {
                all.append(sentence.get<QString>());
            }
        }
        all.removeAll(QString());
        return all;
    }();
    for (const QString& sentence : sentences) {
        letter.remove(u' ' + sentence);
    }
    return letter;
}

/// Each letter's planted scores, in the order shown. None if any text is not a letter.
stats::Matrix scoresIn(const Passages& passages)
{
    stats::Matrix letters;
    for (char16_t label = u'A'; passages.contains(QChar(label)); ++label) {
        const QString text = passages[QChar(label)];
        const auto scores = readLetter(text).or_else([&] { return readLetter(withoutCues(text)); });
        if (!scores) {
            return {};
        }
        letters.push_back(*scores);
    }
    return letters;
}

Json compareOpenly(const stats::Matrix& letters, stats::Random& random)
{
    std::vector<double> gaps;
    std::ranges::transform(letters[0], letters[1], std::back_inserter(gaps), std::minus());
    stats::CallLuck luck(2, sharedLuck, random);
    const auto winnerAt = [&](double gap) {
        return winner(gap + habits.positionBias + luck.pairError() > 0);
    };
    std::vector<Json> criteria;
    const auto cite = [&](const QString& name, const QString& description, double gap) {
        criteria.push_back(
            {{"name", name}, {"description", description}, {"stronger", winnerAt(gap)}});
    };
    const auto citeQuality = [&](const Quality& quality, double gap) {
        const QString& wording = random.pick(quality.wordings);
        cite(random.pick(flourishes).arg(wording), quality.description, gap);
    };
    for (std::size_t feature = 0; feature < gaps.size(); ++feature) {
        if (random.chance(habits.citeProbability(gaps[feature]))) {
            citeQuality(catalogue().planted[feature], gaps[feature]);
        }
    }
    if (random.chance(noiseChance)) {
        citeQuality(catalogue().noise, 0);
    }
    if (random.chance(oneOffChance)) {
        cite(random.pick(catalogue().oneOffs), u"A passing impression."_s, 0);
    }
    random.shuffle(criteria);
    return {{"criteria", criteria}, {"overall", winnerAt(overallOf(gaps))}};
}

/// A feature that was not planted tells no two letters apart.
Json rank(const stats::Matrix& letters, const Passages& passages, const Chat& chat,
          stats::Random& random)
{
    const std::vector<Quality>& planted = catalogue().planted;
    const QStringList lines = linesOf(passages[u"FEATURES"_s]);
    const Json schema = Json::parse(chat.schema.toStdString());
    const auto size = int(letters.size());
    stats::CallLuck luck(size, sharedLuck, random);
    Json answer = Json::object();
    for (qsizetype index = 0; const Json& field : valueAt(schema, "/required")) {
        const auto found = std::ranges::find(planted, qualityOn(lines.value(index++)),
                                             [](const Quality& quality) { return &quality; });
        std::vector<double> seen;
        for (int place = 0; place < size; ++place) {
            const double score =
                found == planted.end() ? 0 : letters[place][found - planted.begin()];
            seen.push_back((field == "overall" ? overallOf(letters[place]) : score)
                           + habits.positionBias * stats::headStart(place, size)
                           + luck.readingError(place));
        }
        const stats::Order order = rankingHabits.orderFor(seen);
        // A scale of format 1 asks for a winner.
        answer[field.get<std::string>()] =
            chat.schema.contains(u"clearly A")
                ? (order.gaps[0] == stats::Gap::Clear ? "clearly " : "")
                      + winner(order.places[0] == 0)
                : order.text();
    }
    return answer;
}

QHash<const Quality*, QString> listedFeatures(const Passages& passages)
{
    QHash<const Quality*, QString> labels;
    for (const QString& line : linesOf(passages[u"FEATURES"_s])) {
        labels.insert(qualityOn(line), line.section(u": "_s, 0, 0));
    }
    labels.remove(nullptr);
    return labels;
}

Json proposeFeatures(const Passages& passages)
{
    QHash<const Quality*, QString> listed = listedFeatures(passages);
    Json features = Json::array();
    for (const QString& line : linesOf(passages[u"CITATIONS"_s])) {
        if (const Quality* quality = qualityOn(line); quality && !listed.contains(quality)) {
            listed.insert(quality, quality->name);
            features.push_back({{"name", quality->name},
                                {"description", quality->description},
                                {"low", "Admits to having little or none of it."},
                                {"high", "Shows a great deal of it, with a concrete example."},
                                {"protected", "none"}});
        }
    }
    return {{"features", features}};
}

Json assignCitations(const Passages& passages)
{
    const QHash<const Quality*, QString> listed = listedFeatures(passages);
    Json answer = Json::object();
    for (const QString& line : linesOf(passages[u"CITATIONS"_s])) {
        const QString label = listed.value(qualityOn(line.section(u". "_s, 1)));
        answer[line.section(u". "_s, 0, 0).toStdString()] =
            label.isEmpty() ? Json::array() : Json::array({label});
    }
    return answer;
}

/// The sentence with which the letter plants the quality, if it does.
QString sentenceOn(const Quality* quality, const QString& letter)
{
    for (const QStringList& level : quality ? quality->levels : std::vector<QStringList>()) {
        if (const auto found = std::ranges::find_if(
                level, [&](const QString& sentence) { return letter.contains(sentence); });
            found != level.end()) {
            return *found;
        }
    }
    return {};
}

Json inspectLetter(const Passages& passages)
{
    Json points = Json::array();
    for (const QString& line : linesOf(passages[u"CRITERIA"_s])) {
        const bool isLevel = line.startsWith(u"- ") && !points.empty();
        const QString name = line.sliced(isLevel ? 2 : 0).section(u':', 0, 0);
        if (!isLevel) {
            const QString quote = sentenceOn(qualityOn(line), passages[u"TEXT"_s]);
            points.push_back({{"criterion", name},
                              {"quote", quote},
                              {"comment", "This is where your letter speaks to it."},
                              {"fault", "too few examples"},
                              {"fault_quote", quote},
                              {"steps", Json::array()}});
        }
        points.back()["steps"].push_back(
            (isLevel ? name + u": "_s : QString())
            + u"Next time, give one concrete example of this, and say what came of it."_s);
    }
    return {{"risk", "no"},
            {"risk_quote", ""},
            {"off_topic", "no"},
            {"off_topic_reason", ""},
            {"opening", ""},
            {"criteria", points},
            {"next_step_words", "Next step"}};
}

/// The first planted quality that the description names is a must-have, and the others are
/// criteria.
Json proposeForJob(const QString& description)
{
    Json answer{{"must_haves", Json::array()}, {"criteria", Json::array()}};
    std::multimap<qsizetype, const Quality*> named;
    for (const Quality& quality : catalogue().planted) {
        named.emplace(description.indexOf(quality.name, 0, Qt::CaseInsensitive), &quality);
    }
    named.erase(-1);
    for (const Quality* quality : named | std::views::values) {
        answer[answer["must_haves"].empty() ? "must_haves" : "criteria"].push_back(
            {{"name", quality->name},
             {"description", quality->description},
             {"low", ""},
             {"high", ""}});
    }
    return answer;
}

Json inspectApplication(const Passages& passages, const std::vector<double>& scores)
{
    Json answer = Json::object();
    for (const QString& line :
         linesOf(passages[u"MUST_HAVES"_s]) + linesOf(passages[u"CRITERIA"_s])) {
        const std::string key = line.section(u". "_s, 0, 0).toStdString();
        const Quality* quality = qualityOn(line.section(u". "_s, 1));
        const QString quote = sentenceOn(quality, passages[u"TEXT"_s]);
        const auto planted = std::ranges::find(catalogue().planted, quality,
                                               [](const Quality& each) { return &each; });
        const double score = planted == catalogue().planted.end()
                                 ? 0
                                 : scores[planted - catalogue().planted.begin()];
        const char* sure = score > 0 ? "met" : "not met";
        answer[key] = key.starts_with("criterion")
                          ? Json(quote)
                          : Json{{"quote", quote}, {"answer", score == 0 ? "not stated" : sure}};
    }
    return answer;
}

std::optional<Json> nameGroup(const Passages& passages)
{
    const QStringList parts = listedFeatures(passages).values();
    if (parts.isEmpty()) {
        return std::nullopt;
    }
    return std::make_optional(Json{{"name", std::ranges::min(parts) + u" and the like"_s},
                                   {"description", passages[u"FEATURES"_s].simplified()},
                                   {"low", ""},
                                   {"high", ""}});
}

std::optional<Json> answerTo(const Chat& chat)
{
    Passages passages;
    for (const auto& [label, text] : unfence(chat.user)) {
        passages.insert(label, text);
    }
    if (passages.contains(u"CITATIONS"_s)) {
        const bool isNumbered = chat.schema.contains(uR"("required":["1")");
        return std::make_optional(isNumbered ? assignCitations(passages)
                                             : proposeFeatures(passages));
    }
    if (passages.contains(u"JOB"_s)) {
        return std::make_optional(proposeForJob(passages[u"JOB"_s]));
    }
    if (passages.contains(u"MUST_HAVES"_s)) {
        return readLetter(passages[u"TEXT"_s])
            .transform(std::bind_front(inspectApplication, passages));
    }
    if (passages.contains(u"CRITERIA"_s)) {
        return readLetter(passages[u"TEXT"_s]) ? std::make_optional(inspectLetter(passages))
                                               : std::nullopt;
    }
    if (passages.contains(u"FEATURES"_s) && passages.size() == 2) {
        return nameGroup(passages);
    }
    const stats::Matrix letters = scoresIn(passages);
    if (letters.size() < 2) {
        return std::nullopt;
    }
    stats::Random random(qFromLittleEndian<quint64>(sha256(chat.user.toUtf8()).constData()));
    return std::make_optional(!passages.contains(u"FEATURES"_s)
                                  ? compareOpenly(letters, random)
                                  : rank(letters, passages, chat, random));
}

} // namespace

Reply simulatedReply(const Chat& chat)
{
    if (const std::optional<Json> answer = answerTo(chat)) {
        return {.content = jsonText(*answer)};
    }
    return {.fault = Fault{Fault::Kind::Rejected,
                           Tr::tr("the simulated judge reads only the sample's letters")}};
}

void registerSample()
{
    registerPart(Simulator{
        [] -> std::unique_ptr<Connection> { return std::make_unique<SimulatedJudge>(); }});
}

} // namespace pairmark::sample
