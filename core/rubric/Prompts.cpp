#include "core/rubric/Prompts.h"

#include "core/base/Tr.h"
#include "core/judge/Schema.h"
#include "core/rubric/features/Protection.h"

#include <map>

namespace pairmark::prompts {
namespace {

constexpr int maxAskedName = 60;
constexpr int maxCriteria = 12;

const QString reversal = u"not "_s;

Json winner()
{
    return schema::choice({u"A"_s, u"B"_s});
}

schema::Fields featureWords()
{
    return {{u"name"_s, schema::string(maxAskedName)},
            {u"description"_s, schema::string(250)},
            {u"low"_s, schema::string(120)},
            {u"high"_s, schema::string(120)}};
}

} // namespace

Prompt openComparison()
{
    const Json criterion = schema::object({{u"name"_s, schema::string(maxAskedName)},
                                           {u"description"_s, schema::string(200)},
                                           {u"stronger"_s, winner()}});
    return {u"open-comparison.v1"_s,
            schema::object({{u"criteria"_s, schema::array(criterion, maxCriteria)},
                            {u"overall"_s, winner()}})};
}

stats::Order orderIn(const Json& field)
{
    static const std::map<std::string, std::string_view> winners{
        {"clearly A", "A>>B"}, {"A", "A>B"}, {"B", "B>A"}, {"clearly B", "B>>A"}};
    const auto& text = field.get_ref<const std::string&>();
    const auto winner = winners.find(text);
    return stats::Order::read(winner == winners.end() ? text : winner->second)
        .value_or(stats::Order());
}

Prompt ranking(const std::vector<Feature>& features, int size)
{
    return {u"ranking.v1"_s, schema::alike(labels(features), schema::ranking(size))};
}

QString placeLabel(int place)
{
    return QChar(u'A' + place);
}

Prompt proposeFeatures(int maxCount, Grain grain)
{
    schema::Fields fields = featureWords();
    fields.emplace_back(u"protected"_s,
                        schema::choice(QStringList{u"none"_s} + protectedAttributes()));
    return {grain == Grain::Fine ? u"propose-features.v2"_s : u"propose-features.v1"_s,
            schema::object({{u"features"_s, schema::array(schema::object(fields), maxCount)}})};
}

Prompt nameGroup()
{
    return {u"name-group.v1"_s, schema::object(featureWords())};
}

Prompt assignCitations(int citationCount, const std::vector<Feature>& features)
{
    QStringList numbers;
    for (int number = 1; number <= citationCount; ++number) {
        numbers.append(QString::number(number));
    }
    return {u"assign-citations.v1"_s,
            schema::alike(numbers, schema::array(schema::choice(meanings(features)), 3))};
}

QStringList labels(const std::vector<Feature>& features)
{
    QStringList result;
    for (const Feature& feature : features) {
        QString label = schema::label(feature.name);
        const auto clashes = [&] {
            return std::ranges::any_of(std::as_const(result), [&](const QString& other) {
                const QString own = label.toCaseFolded();
                const QString taken = other.toCaseFolded();
                return own == taken || own == reversal + taken || reversal + own == taken;
            });
        };
        while (label.isEmpty() || clashes()) {
            label += u'*';
        }
        result.append(label);
    }
    return result;
}

QStringList meanings(const std::vector<Feature>& features)
{
    QStringList all = labels(features);
    for (const QString& label : labels(features)) {
        all.append(reversal + label);
    }
    return all;
}

inline namespace v1 {

Prompt namedComparison(const std::vector<Feature>& features)
{
    schema::Fields fields;
    for (const QString& label : labels(features)) {
        fields.emplace_back(label,
                            schema::choice({u"clearly A"_s, u"A"_s, u"B"_s, u"clearly B"_s}));
    }
    return {u"named-comparison.v1"_s, schema::object(fields)};
}

QString featureList(const std::vector<Feature>& features)
{
    QStringList lines = labels(features);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const Feature& feature = features[index];
        lines[index] += u": "_s
                        + (feature.id == FeatureId::Overall
                               ? u"Which text serves the task better, all things considered."_s
                               : feature.description.simplified());
        // The ends of a published rubric are part of what was promised.
        if (feature.origin == Feature::Origin::Added && !(feature.low + feature.high).isEmpty()) {
            lines[index] += u" Weak: %1 Strong: %2"_s.arg(feature.low, feature.high);
        }
        if (const QString levels = descriptorsOf(feature.levels); !levels.isEmpty()) {
            lines[index] += u" From weak to strong: "_s + levels;
        }
    }
    return lines.join(u'\n');
}

} // namespace v1

} // namespace pairmark::prompts
