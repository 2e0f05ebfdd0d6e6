#include "core/stats/fitting/RankingFactors.h"

#include <unsupported/Eigen/SpecialFunctions>

#include <utility>

namespace pairmark::stats {
namespace {

/// As for pairs, full steps can oscillate.
constexpr float rankingDamping = 0.9F;
constexpr float boundDamping = 0.65F;
/// The SD of a judge's threshold from one gap to the next, as a share of the threshold.
constexpr float wobble = 0.25F;

/// The chance that a Gaussian gap lies above a threshold, and its derivatives by the gap's mean.
struct Tail {
    Lanes mass;
    Lanes slope;
    Lanes bend;

    Lanes byThreshold; ///< By its logarithm.

    Tail(const Gaussians& gap, float threshold)
    {
        const float wobbleVariance = wobble * threshold * wobble * threshold;
        const Lanes scale = (gap.variance + wobbleVariance).rsqrt();
        const Lanes z = ((gap.mean - threshold) * scale).min(6.0F).max(-6.0F);
        mass = 0.5F + 0.5F * (z * float(1 / std::numbers::sqrt2)).erf();
        slope = scale * (-0.5F * z.square()).exp()
                * float(std::numbers::inv_sqrtpi / std::numbers::sqrt2);
        bend = -z * scale * slope;
        byThreshold = wobbleVariance * bend - threshold * slope;
    }
};

/// The chance of a judge's word for a gap, as a weighted sum of three tails.
struct Word {
    Lanes aboveLeast; ///< Above minus the threshold for ties: the order of tied items is not known.
    Lanes aboveTie;
    Lanes aboveClear;
    Lanes idleTie; ///< This and the next are the derivatives of the last two by the idle share.
    Lanes idleClear;
    Lanes rate; ///< How often the judge uses this word, whatever the gap.

    Word(const std::array<Gap, laneCount>& gaps, const Series& series)
    {
        const auto [ties, slight, clear, all] = series.gaps;
        const bool hasMargins = series.ranking.clearGap < RankingModel::never;
        const float clearRate = float(clear) / float(std::max(slight + clear, 1));
        for (int lane = 0; lane < laneCount; ++lane) {
            const bool isTie = gaps[lane] == Gap::None;
            const auto isClear = float(hasMargins && gaps[lane] == Gap::Clear);
            const float side = isClear - float(hasMargins && gaps[lane] == Gap::Slight);
            aboveLeast[lane] = float(isTie);
            aboveTie[lane] = isTie ? -1 : 1 - isClear;
            aboveClear[lane] = side;
            idleTie[lane] = side * clearRate;
            rate[lane] = float(isTie ? ties : all - ties) / float(all)
                         * (aboveTie[lane] + idleTie[lane] + 2 * aboveLeast[lane]);
        }
        idleClear = -aboveClear;
        aboveTie += float(series.ranking.idleShare) * idleTie;
        aboveClear += float(series.ranking.idleShare) * idleClear;
    }
};

struct Messages {
    Lanes precision = Lanes::Zero();
    Lanes shift = Lanes::Zero();
};

Gaussians joined(const Gaussians& seen, const Messages& more)
{
    const Lanes keep = (1 + seen.variance * more.precision).inverse();
    return {(seen.mean + seen.variance * more.shift) * keep, seen.variance * keep};
}

/// What a factor on the difference of two values says about one of them, given the other.
Messages across(const Lanes& precision, const Lanes& shift, const Gaussians& other)
{
    const Lanes keep = (1 + precision * other.variance).inverse();
    return {precision * keep, (shift + precision * other.mean) * keep};
}

/// Updates one block of rankings.
class Chain {
public:
    using Rung = RankingFactors::Rung;

    Chain(std::span<Rung> rungs, int count, Series& series,
          const RankingFactors::Conditions& conditions)
        : m_rungs(rungs)
        , m_size(int(rungs.size()))
        , m_isUsed(firstLanes(count))
        , m_series(series)
        , m_conditions(conditions)
    {}

    void update(std::vector<Belief>& beliefs, Slope& sharpness)
    {
        const float spread = m_conditions.spread;
        const auto bias = float(m_series.model.positionBias);
        for (int rank = 0; rank < m_size; ++rank) {
            for (int lane = 0; lane < laneCount; ++lane) {
                m_starts[rank][lane] = float(headStart(m_rungs[rank].places[lane], m_size));
            }
            m_rests[rank] = m_rungs[rank].side.rest(beliefs);
            m_seen[rank] = {m_rests[rank].mean + bias * m_starts[rank],
                            m_rests[rank].variance + float(readingVariance)};
        }
        passUp();
        for (int rank = 0; rank + 1 < m_size; ++rank) {
            const Gaussians upper = joined(m_seen[rank], m_fromAbove[rank]);
            const Gaussians lower = joined(m_seen[rank + 1], m_fromBelow[rank + 1]);
            Rung& rung = m_rungs[rank];
            updateBound(rung, {upper.mean - lower.mean, upper.variance + lower.variance});
            m_fromAbove[rank + 1] = across(rung.precision, -rung.shift, upper);
        }
        passUp();

        Lanes byBias = Lanes::Zero();
        Lanes biasCurvature = Lanes::Zero();
        Lanes byError = Lanes::Zero();
        for (int rank = 0; rank < m_size; ++rank) {
            const Lanes precision = m_fromAbove[rank].precision + m_fromBelow[rank].precision;
            const Lanes shift = m_fromAbove[rank].shift + m_fromBelow[rank].shift;
            const Lanes keep = m_isUsed / (1 + precision * m_seen[rank].variance);
            const Lanes squeeze = precision * keep;
            const Lanes pull = (shift - precision * m_seen[rank].mean) * keep;
            m_rungs[rank].side.send(beliefs, m_rests[rank], pull, squeeze,
                                    rankingDamping * m_conditions.stride * m_isUsed);
            byBias += pull * m_starts[rank];
            biasCurvature += squeeze * m_starts[rank].square();
            byError += float(readingVariance) * (pull.square() - squeeze);
        }
        m_series.position.add(byBias, biasCurvature * float(m_size) / float(m_size - 1));
        // Wider scores are smaller errors. The thresholds keep pace with the spread of what the
        // judge sees, so that only agreement between calls speaks for the one or the other.
        const float errorShare =
            float(readingVariance) / (float(readingVariance) + spread * spread);
        const Lanes bySpread = -byError - errorShare * (m_byThresholds + bias * byBias);
        sharpness.add(bySpread, bySpread.square());
    }

private:
    void passUp()
    {
        for (int rank = m_size - 2; rank >= 0; --rank) {
            m_fromBelow[rank] = across(m_rungs[rank].precision, m_rungs[rank].shift,
                                       joined(m_seen[rank + 1], m_fromBelow[rank + 1]));
        }
    }

    void updateBound(Rung& rung, const Gaussians& gap)
    {
        const Word word(rung.gaps, m_series);
        const Tail tie(gap, float(m_series.ranking.tieGap));
        const Tail least =
            m_series.gaps.ties > 0 ? Tail(gap, -float(m_series.ranking.tieGap)) : tie;
        const Tail clear(gap, float(m_series.ranking.clearGap));
        const auto sum = [&](Lanes Tail::* part) -> Lanes {
            return word.aboveLeast * (least.*part) + word.aboveTie * (tie.*part)
                   + word.aboveClear * (clear.*part);
        };
        // A lapse lets the two parts of the chain pass through each other in many ways, so each
        // way gets only a small part of its chance.
        const int ways = m_size * m_size / 2;
        const Lanes lapse = 0.3F * m_conditions.lapse / float(ways) * word.rate + 1e-6F;
        const Lanes scale = m_isUsed / (sum(&Tail::mass).max(0.0F) + lapse);
        const Lanes pull = sum(&Tail::slope) * scale;
        const Lanes bend = sum(&Tail::bend) * scale;
        // A bound never widens the gap, and never pins it down wholly.
        const Lanes squeeze = (pull.square() - bend).max(0.0F).min(0.995F / gap.variance);
        const Lanes gain = (1 - gap.variance * squeeze).inverse();
        const float share = boundDamping * m_conditions.stride;
        rung.precision += share * (squeeze * gain - rung.precision);
        rung.shift += share * ((pull + gap.mean * squeeze) * gain - rung.shift);

        const Lanes byClear = word.aboveClear * clear.byThreshold * scale;
        const Lanes byTie = sum(&Tail::byThreshold) * scale - byClear;
        const Lanes byIdle = (word.idleTie * tie.mass + word.idleClear * clear.mass) * scale;
        m_series.tieGap.add(byTie, byTie.square());
        m_series.clearGap.add(byClear, byClear.square());
        m_series.idleGaps.add(byIdle, byIdle.square());
        m_byThresholds += byTie + byClear;
    }

    std::span<Rung> m_rungs;
    int m_size;
    Lanes m_isUsed;
    Series& m_series;
    RankingFactors::Conditions m_conditions;
    Lanes m_byThresholds = Lanes::Zero();
    std::array<Lanes, maxRanked> m_starts;
    std::array<Gaussians, maxRanked> m_rests; ///< The scores, without this ranking.
    std::array<Gaussians, maxRanked> m_seen;  ///< What the judge would see in them.
    std::array<Messages, maxRanked> m_fromAbove;
    std::array<Messages, maxRanked> m_fromBelow;
};

} // namespace

void RankingFactors::add(const Evidence& evidence, Call call, int reading, Order order,
                         Series& series)
{
    Batch& batch = m_batches[{evidence.judgeOf(call.start), call.size}];
    const std::size_t lane = batch.readings.size() % laneCount;
    if (lane == 0) {
        Rung padded;
        padded.side.items.fill(evidence.itemCount);
        padded.gaps.fill(Gap::Unstated);
        batch.rungs.insert(batch.rungs.end(), call.size, padded);
    }
    // Tied items come in the order shown, and a chain that kept it would see a position bias.
    for (int start = 0, rank = 1; lane % 2 == 1 && rank <= call.size; ++rank) {
        if (rank == call.size || order.gaps[rank - 1] != Gap::None) {
            std::reverse(&order.places[std::exchange(start, rank)], order.places.data() + rank);
        }
    }
    batch.readings.push_back(reading);
    for (int rank = 0; Rung& rung : std::span(batch.rungs).last(call.size)) {
        rung.places[lane] = order.places[rank];
        rung.side.items[lane] = evidence.itemAt(call, order.places[rank]);
        const Gap gap = rung.gaps[lane] = order.gaps[rank];
        if (++rank < call.size) {
            ++series.gaps.all;
            series.gaps.ties += gap == Gap::None ? 1 : 0;
            series.gaps.slight += gap == Gap::Slight ? 1 : 0;
            series.gaps.clear += gap == Gap::Clear ? 1 : 0;
        }
    }
}

void RankingFactors::sweep(std::vector<Belief>& beliefs, std::vector<Series>& series,
                           const Conditions& conditions, Slope& sharpness)
{
    for (auto& [kind, batch] : m_batches) {
        const auto [judge, size] = kind;
        for (std::size_t block = 0; block * laneCount < batch.readings.size(); ++block) {
            Chain(std::span(batch.rungs).subspan(block * size, size),
                  int(batch.readings.size() - block * laneCount), series[judge], conditions)
                .update(beliefs, sharpness);
        }
    }
}

void RankingFactors::widen(float factor)
{
    for (auto& [kind, batch] : m_batches) {
        for (Rung& rung : batch.rungs) {
            rung.side.widen(factor);
            rung.precision /= factor * factor;
            rung.shift /= factor;
        }
    }
}

void RankingFactors::forEachReading(const ReadingVisit& visit) const
{
    for (const auto& [kind, batch] : m_batches) {
        const std::size_t size = kind.second;
        for (std::size_t ranking = 0; ranking < batch.readings.size(); ++ranking) {
            const auto lane = int(ranking % laneCount);
            for (const Rung& rung :
                 std::span(batch.rungs).subspan(ranking / laneCount * size, size)) {
                visit(batch.readings[ranking] + rung.places[lane], rung.side.items[lane],
                      {rung.side.precision[lane], rung.side.shift[lane]});
            }
        }
    }
}

} // namespace pairmark::stats
