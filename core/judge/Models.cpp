#include "core/judge/Models.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

#include <array>

namespace pairmark {
namespace {

struct ThinkingLevel {
    QStringView name;
    int room = 0;
    int usualTokens = 0;
};

constexpr std::array<ThinkingLevel, 5> thinkingLevels{{{u"none", 0, 0},
                                                       {u"minimal", 2048, 100},
                                                       {u"low", 8192, 500},
                                                       {u"medium", 16'384, 2000},
                                                       {u"high", 32'768, 6000}}};

} // namespace

QString nameOf(Thinking thinking)
{
    return thinkingLevels.at(std::size_t(thinking)).name.toString();
}

std::optional<Thinking> thinkingNamed(const QString& name)
{
    const auto* found = std::ranges::find(thinkingLevels, QStringView(name), &ThinkingLevel::name);
    return found == thinkingLevels.end() ? std::nullopt
                                         : std::optional(Thinking(found - thinkingLevels.begin()));
}

int roomFor(Thinking thinking)
{
    return thinkingLevels.at(std::size_t(thinking)).room;
}

int usualTokensOf(Thinking thinking)
{
    return thinkingLevels.at(std::size_t(thinking)).usualTokens;
}

ModelFacts factsAbout(const QString& model)
{
    static const Json table = jsonResource(u":/models.json"_s);
    for (const Json& entry : table) {
        if (model.toLower().contains(QRegularExpression(stringAt(entry, "/models")))) {
            return {true, thinkingNamed(stringAt(entry, "/leastThinking")),
                    entry.value("tokenFactor", 1.0)};
        }
    }
    return {};
}

} // namespace pairmark
