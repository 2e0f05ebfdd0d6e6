#include "core/scale/published/Published.h"

#include "core/base/Error.h"
#include "core/rubric/Settings.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/scores/Standings.h"
#include "core/scale/Divergence.h"
#include "core/store/Operation.h"

namespace pairmark {

namespace {

Results choose(Project& project, const ScoreSource& source, const LiveResults& readLive)
{
    if (source.isLive && !source.scale.isEmpty()) {
        throw inputError(Tr::tr("A table is either live or from a scale, not both."));
    }
    std::optional<Results> frozen;
    snapshot(project, [&] {
        if (const std::optional<Scale> scale =
                source.isLive ? std::nullopt : readScale(project, source.scale)) {
            frozen = readFrozenResults(project, *scale);
        } else if (!source.scale.isEmpty()) {
            throw inputError(Tr::tr("There is no scale called “%1”.").arg(source.scale));
        }
    });
    if (!frozen) {
        std::optional<Results> live = source.needsFit ? readLive() : std::nullopt;
        return live ? *std::move(live) : unscoredResults(project);
    }
    if (frozen->scale == readScaleNames(project).back()) {
        noteDivergence(project, *frozen, readLive);
    }
    return *std::move(frozen);
}

} // namespace

Results publishedOrUnscored(Project& project, Monitor& monitor, const ScoreSource& source)
{
    return choose(project, source, [&] { return currentResults(project, monitor); });
}

Results publishedOrUnscored(Project& project, const std::optional<Results>& live)
{
    return choose(project, {}, [&] { return live; });
}

Results publishedResults(Project& project, Monitor& monitor)
{
    Results results = publishedOrUnscored(project, monitor);
    requireScores(results);
    return results;
}

std::optional<Scale> scaleOf(Project& project, const Results& results)
{
    return results.scale.isEmpty() ? std::nullopt : readScale(project, results.scale);
}

QString taskOf(Project& project, const Results& results)
{
    const QString present = readSettings(project).task;
    const QString frozen = scaleOf(project, results).value_or(Scale()).task;
    return !frozen.isEmpty() && (present.isEmpty() || !results.isBorrowed) ? frozen : present;
}

} // namespace pairmark
