#include "core/rubric/Prompts.h"

#include "core/base/Tr.h"
#include "core/llm/Schema.h"

namespace pairmark::prompts {
namespace {

constexpr int maxNameLength = 60;
constexpr int maxCriteria = 12;
constexpr int maxProposals = 24;

const QString noFeature = u"(none)"_s;

Json winner()
{
    return schema::choice({u"A"_s, u"B"_s});
}

} // namespace

Prompt openComparison()
{
    const Json criterion = schema::object({{u"name"_s, schema::string(maxNameLength)},
                                           {u"description"_s, schema::string(200)},
                                           {u"stronger"_s, winner()}});
    return {u"open-comparison.v1"_s,
            schema::object({{u"criteria"_s, schema::array(criterion, maxCriteria)},
                            {u"overall"_s, winner()}})};
}

Prompt namedComparison(const std::vector<Feature>& features)
{
    schema::Fields fields;
    for (const QString& label : labels(features)) {
        fields.emplace_back(label, winner());
    }
    return {u"named-comparison.v1"_s, schema::object(fields)};
}

Prompt proposeFeatures()
{
    const Json feature = schema::object(
        {{u"name"_s, schema::string(maxNameLength)}, {u"description"_s, schema::string(300)}});
    return {u"propose-features.v1"_s,
            schema::object({{u"features"_s, schema::array(feature, maxProposals)}})};
}

Prompt assignCitations(int citationCount, const std::vector<Feature>& features)
{
    QStringList numbers;
    for (int number = 1; number <= citationCount; ++number) {
        numbers.append(QString::number(number));
    }
    return {u"assign-citations.v1"_s, schema::choices(numbers, labels(features) << noFeature)};
}

QStringList labels(const std::vector<Feature>& features)
{
    QStringList result;
    for (const Feature& feature : features) {
        QString label = schema::label(feature.name);
        while (label.isEmpty() || label == noFeature
               || result.contains(label, Qt::CaseInsensitive)) {
            label += u'*';
        }
        result.append(label);
    }
    return result;
}

QString featureList(const std::vector<Feature>& features)
{
    QStringList lines = labels(features);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        lines[index] += u": "_s
                        + (features[index].id == FeatureId::Overall
                               ? u"Which text serves the task better, all things considered."_s
                               : features[index].description.simplified());
    }
    return lines.join(u'\n');
}

} // namespace pairmark::prompts
