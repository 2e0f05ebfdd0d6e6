#include "ui/shortlist/CandidatesModel.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/rubric/scores/Explanations.h"
#include "core/scale/published/ReportParts.h"

namespace pairmark::ui {

void CandidatesModel::setStandings(Standings standings, int places)
{
    reset({}, [&] {
        m_standings = std::move(standings);
        m_places = places;
    });
}

const Shortlist::Candidate* CandidatesModel::standingOf(int row) const
{
    const auto found = m_standings.find(item(row)->id);
    return found == m_standings.end() ? nullptr : &found->second;
}

QStringList CandidatesModel::closeCalls() const
{
    QStringList identifiers;
    for (int row = 0; row < allRows(); ++row) {
        if (const Shortlist::Candidate* standing = standingOf(row);
            standing != nullptr && standing->isClose()) {
            identifiers.append(item(row)->identifier);
        }
    }
    return identifiers;
}

void CandidatesModel::setHidesNames(bool hides)
{
    reset({}, [&] { m_hidesNames = hides; });
}

QString CandidatesModel::labelOf(int row) const
{
    return m_hidesNames ? overview().casework.discreetLabel(*item(row)) : item(row)->label();
}

bool CandidatesModel::isNew(int row) const
{
    const Results& results = overview().published();
    return (results.isLate[row]
            || (item(row)->judgedText() && !results.overall.scores[row].isKnown()))
           && overview().casework.decisionOn(item(row)->id) == nullptr;
}

std::size_t CandidatesModel::rows(const workflow::Overview& overview) const
{
    return overview.published().items.size();
}

QStringList CandidatesModel::headers(const workflow::Overview& overview) const
{
    QStringList headings{Tr::tr("Candidate"), Tr::tr("Decision"), Tr::tr("Score"),
                         m_places > 0 ? Tr::tr("Top %1").arg(m_places) : Tr::tr("Chance")};
    for (const MustHave& each : overview.casework.claims.mustHaves()) {
        headings.append(excerpt(each.name, 16));
    }
    return headings << Tr::tr("Note");
}

int CandidatesModel::noteColumn() const
{
    return FirstMustHave + int(overview().casework.claims.mustHaves().size());
}

std::optional<double> CandidatesModel::sortValue(int row, int column) const
{
    if (column < Score || column >= noteColumn()) {
        return std::nullopt;
    }
    const double score = overview().published().overall.scores[row].value;
    // Among equals, the scores decide.
    const double tieBreak = std::isnan(score) ? -0.4 : std::atan(score) / 1000;
    if (column == Chance) {
        return standingOf(row) != nullptr ? standingOf(row)->chance + tieBreak / 1000
                                          : stats::unknown;
    }
    return column == Score
               ? score
               : int(overview().casework.claims.on(item(row)->id, column - FirstMustHave).answer())
                     + tieBreak;
}

TableModel::Cell CandidatesModel::claimCell(int row, int mustHave) const
{
    const Claim& claim = overview().casework.claims.on(item(row)->id, mustHave);
    const std::array signs{u"✗ "_s, QString(), u"? "_s, u"✓ "_s};
    return {.text = signs.at(int(claim.answer())) + answerText(claim.answer())
                    + (claim.corrected ? u" ✎"_s : QString()),
            .toolTip =
                claim.corrected ? Tr::tr("corrected by %1").arg(claim.correction.by) : claim.quote,
            .isFaint = claim.answer() == Claim::Answer::NotStated};
}

QString CandidatesModel::notesAt(int row) const
{
    QStringList notes = notesOn(overview().published(), row);
    if (const Shortlist::Candidate* standing = standingOf(row);
        standing != nullptr && standing->isClose()) {
        notes.append(Tr::tr("too close to call"));
    }
    return notes.join(u"; ");
}

TableModel::Cell CandidatesModel::cell(int row, int column) const
{
    const Shortlist::Candidate* standing = standingOf(row);
    if (column < Score) {
        return column == Label ? Cell{.text = labelOf(row)} : decisionCell(row);
    }
    if (column == Score) {
        return scoreCell(overview().published().overall.shown(row));
    }
    if (column == Chance) {
        return {.text = standing != nullptr ? chanceText(standing->chance) : QString(),
                .number = sortValue(row, column),
                .toolTip = Tr::tr("The chance of truly being among the best %1.").arg(m_places),
                .isFaint = standing == nullptr || !standing->isListed};
    }
    if (column < noteColumn()) {
        return claimCell(row, column - FirstMustHave);
    }
    return {.text = notesAt(row), .toolTip = notesAt(row)};
}

TableModel::Cell CandidatesModel::decisionCell(int row) const
{
    const DecisionEntry* decision = overview().casework.decisionOn(item(row)->id);
    if (decision == nullptr) {
        const QString lapse = overview().casework.decisionText(item(row)->id);
        return {.text = lapse.isEmpty() && isNew(row) ? Tr::tr("new") : lapse};
    }
    return {.text = dispositionText(decision->disposition),
            .toolTip =
                decision->reason + u'\n' + decision->by + u", "_s + timeText(decision->time)};
}

} // namespace pairmark::ui
