#include "core/sample/SimulatedJudge.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Tr.h"
#include "core/judge/Judging.h"
#include "core/sample/Catalogue.h"
#include "core/sample/Letters.h"
#include "core/stats/ChoiceModel.h"
#include "core/store/Parts.h"

#include <QHash>
#include <QtEndian>

#include <numeric>

namespace pairmark::sample {
namespace {

constexpr stats::ChoiceModel habits{.citationBias = -3.3, .positionBias = 0.3, .clarityBias = -3.3};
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

std::string winner(stats::Verdict verdict)
{
    return std::string(hasMargin(verdict) && isRemarked(verdict) ? "clearly " : "")
           + (direction(verdict) > 0 ? "A" : "B");
}

double overallOf(const std::vector<double>& gaps)
{
    return std::reduce(gaps.begin(), gaps.end()) / std::sqrt(double(gaps.size()));
}

/// The first letter's planted scores less the second's.
std::optional<std::vector<double>> gapsBetween(const Passages& passages)
{
    auto gaps = readLetter(passages[u"A"_s]);
    const auto second = readLetter(passages[u"B"_s]);
    if (!gaps || !second) {
        return std::nullopt;
    }
    std::ranges::transform(*gaps, *second, gaps->begin(), std::minus());
    return gaps;
}

Json compareOpenly(const std::vector<double>& gaps, stats::Random& random)
{
    std::vector<Json> criteria;
    const auto cite = [&](const QString& name, const QString& description, stats::Verdict verdict) {
        criteria.push_back(
            {{"name", name}, {"description", description}, {"stronger", winner(verdict)}});
    };
    const auto citeQuality = [&](const Quality& quality, stats::Verdict verdict) {
        const QString& wording = random.pick(quality.wordings);
        cite(random.pick(flourishes).arg(wording), quality.description, verdict);
    };
    for (std::size_t feature = 0; feature < gaps.size(); ++feature) {
        if (const auto verdict = habits.draw(gaps[feature], true, random);
            direction(verdict) != 0) {
            citeQuality(catalogue().planted[feature], verdict);
        }
    }
    if (random.chance(noiseChance)) {
        citeQuality(catalogue().noise, habits.draw(0, false, random));
    }
    if (random.chance(oneOffChance)) {
        const QString& name = random.pick(catalogue().oneOffs);
        cite(name, u"A passing impression."_s, habits.draw(0, false, random));
    }
    random.shuffle(criteria);
    return {{"criteria", criteria},
            {"overall", winner(habits.draw(overallOf(gaps), false, random))}};
}

/// A feature that was not planted tells no two letters apart.
Json compareByName(const std::vector<double>& gaps, const Passages& passages, const Json& schema,
                   stats::Random& random)
{
    const std::vector<Quality>& planted = catalogue().planted;
    const QStringList lines = linesOf(passages[u"FEATURES"_s]);
    Json answer = Json::object();
    for (qsizetype index = 0; const Json& field : valueAt(schema, "/required")) {
        const auto found = std::ranges::find(planted, qualityOn(lines.value(index++)),
                                             [](const Quality& quality) { return &quality; });
        const double gap = found == planted.end() ? 0 : gaps[found - planted.begin()];
        answer[field.get<std::string>()] =
            winner(habits.drawWithMargin(field == "overall" ? overallOf(gaps) : gap, random));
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

Json writeFeedback(const Passages& passages)
{
    const auto pointsOn = [&](const QString& features, const char* comment) {
        Json points = Json::array();
        for (const QString& line : linesOf(features)) {
            points.push_back({{"feature", line.section(u": "_s, 0, 0)},
                              {"quote", sentenceOn(qualityOn(line), passages[u"TEXT"_s])},
                              {"comment", comment}});
        }
        return points;
    };
    return {{"strengths",
             pointsOn(passages[u"STRONGEST"_s], "This is where your letter is most convincing.")},
            {"next_steps",
             pointsOn(passages[u"WEAKEST"_s],
                      "Next time, give one concrete example of this, and say what came of it.")}};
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
    if (passages.contains(u"STRONGEST"_s)) {
        return readLetter(passages[u"TEXT"_s]) ? std::make_optional(writeFeedback(passages))
                                               : std::nullopt;
    }
    const std::optional<std::vector<double>> gaps = gapsBetween(passages);
    if (!gaps) {
        return std::nullopt;
    }
    stats::Random random(qFromLittleEndian<quint64>(sha256(chat.user.toUtf8()).constData()));
    return std::make_optional(
        !passages.contains(u"FEATURES"_s)
            ? compareOpenly(*gaps, random)
            : compareByName(*gaps, passages, Json::parse(chat.schema.toStdString()), random));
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
