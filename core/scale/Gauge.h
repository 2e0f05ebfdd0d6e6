#pragma once

#include "core/judge/Pipeline.h"
#include "core/scale/Scales.h"

namespace pairmark {

/// A scale as the statistics see it, and the question that is asked on it.
class Gauge {
public:
    Gauge(const Pipeline& pipeline, const Scale& scale);

    const stats::Ruler& ruler() const { return m_ruler; }

    RequestId ask(const std::vector<TextId>& texts, const QString& occasion) const;
    /// For each of the ruler's features, on each pair; none if there is no answer.
    std::vector<stats::Verdict> verdictsOf(RequestId request, std::size_t size) const;

    struct Trials {
        stats::Trials all;             ///< One that was refused has no verdict on any feature.
        std::vector<Encounter> record; ///< Those that were answered.
        std::vector<RequestId> missing;
        int refusals = 0;
        std::vector<TextId> refusedAnchors; ///< Where it met just the one.

        /// Of the answered ones, in comparisons of two.
        int worth() const;
    };

    /// Also forgets those that may no longer be sent.
    Trials trialsOf(const Item& item) const;
    /// `call` is as from stats::chooseTrial().
    RequestId addTrial(const std::vector<const Item*>& items, const stats::Lineup& call) const;
    void place(const Item& item, const Trials& trials) const;

private:
    /// The anchor's index, or stats::absent if it has gone.
    int anchorAt(qint64 position) const;
    bool maySend(const StoredTrial& stored, const std::vector<TextId>& texts) const;

    Project& m_project;
    const Scale& m_scale;
    bool m_isOverallAsked;
    stats::Ruler m_ruler;
    Request m_question;
    std::map<std::size_t, TextId> m_schemas; ///< By the number of texts.
};

} // namespace pairmark
