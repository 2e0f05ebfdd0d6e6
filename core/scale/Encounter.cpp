#include "core/scale/Encounter.h"

#include <QByteArrayList>

#include <ranges>

namespace pairmark {
namespace {

Encounter encounterIn(const QByteArrayList& fields)
{
    Encounter encounter{fields[1].toInt(), fields[2].toInt()};
    for (const QByteArray& field :
         fields | std::views::drop(4) | std::views::take(stats::maxRanked)) {
        const QByteArrayList parts = field.split(',');
        encounter.shown.push_back({ItemId(parts[0].toLongLong()),
                                   TextId(parts.value(1).toLongLong()), parts.value(2).toDouble()});
    }
    encounter.place = std::clamp(encounter.place, 0, encounter.size() - 1);
    return encounter;
}

/// As format 1 has it.
Encounter pairEncounterIn(const QByteArrayList& fields)
{
    const Encounter::Shown other{ItemId(fields[4].toLongLong()), TextId(fields[5].toLongLong()),
                                 fields[2].toDouble()};
    const bool wasFirst = fields[1] == "1";
    return {fields[0].toInt(),
            wasFirst ? 0 : 1,
            {wasFirst ? Encounter::Shown() : other, wasFirst ? other : Encounter::Shown()}};
}

} // namespace

std::vector<int> Encounter::others() const
{
    return std::views::iota(0, size())
           | std::views::filter([this](int other) { return other != place; })
           | std::ranges::to<std::vector>();
}

stats::Verdict Encounter::verdictOn(std::size_t scored, int other) const
{
    const stats::Call call{scored * stats::pairsAmong(shown.size()), size()};
    return verdicts.at(call.pairAt(std::min(place, other), std::max(place, other)));
}

std::optional<stats::Order> Encounter::orderOn(std::size_t scored) const
{
    return orderOf(verdicts, {scored * stats::pairsAmong(shown.size()), size()});
}

QByteArray packRecord(const std::vector<Encounter>& record)
{
    QByteArray lines;
    for (const auto& [judge, place, shown, verdicts] : record) {
        lines += "@ " + QByteArray::number(judge) + ' ' + QByteArray::number(place) + ' ';
        std::ranges::transform(verdicts, std::back_inserter(lines), characterOf);
        for (const auto& [item, text, score] : shown) {
            lines += ' ' + QByteArray::number(qint64(item)) + ',' + QByteArray::number(qint64(text))
                     + ',' + QByteArray::number(score, 'f', 2);
        }
        lines += '\n';
    }
    return lines;
}

std::vector<Encounter> unpackRecord(const QByteArray& lines, std::size_t scoredCount)
{
    std::vector<Encounter> record;
    for (const QByteArray& line : lines.split('\n')) {
        if (const QByteArrayList fields = line.split(' '); fields.size() >= 6) {
            Encounter& encounter = record.emplace_back(fields[0] == "@" ? encounterIn(fields)
                                                                        : pairEncounterIn(fields));
            std::ranges::transform(fields[3], std::back_inserter(encounter.verdicts), verdictOf);
            encounter.verdicts.resize(scoredCount * stats::pairsAmong(encounter.shown.size()));
        }
    }
    return record;
}

} // namespace pairmark
