#pragma once

#include "core/hiring/job/Post.h"
#include "core/items/Items.h"

#include <map>

namespace pairmark {

class TableWriter;

/// What an application says on a must-have.
struct Claim {
    /// ToCheck is for one that has not been read, or whose quotation was not in the text.
    enum class Answer { NotMet, NotStated, ToCheck, Met };

    Answer judged = Answer::ToCheck;
    QString quote; ///< Of the text as the judge saw it.
    std::optional<Answer> corrected;
    Approval correction; ///< Who made it, and when.

    Answer answer() const { return corrected.value_or(judged); }
};

/// For tables, and for people.
QString keywordOf(Claim::Answer answer);
QString answerText(Claim::Answer answer);
/// As a person may type it. Throws unless it is one that a person can give.
Claim::Answer answerNamed(const QString& typed);

/// Every item's claims on the approved must-haves, about its present text.
class Claims {
public:
    Claims() = default;
    explicit Claims(Project& project);

    const std::vector<MustHave>& mustHaves() const { return m_mustHaves; }
    /// `mustHave` is a position among those.
    const Claim& on(ItemId item, std::size_t mustHave) const;
    bool meetsAll(ItemId item) const;

private:
    Claim* slotFor(ItemId item, MustHaveId mustHave);

    std::vector<MustHave> m_mustHaves;
    std::map<ItemId, std::vector<Claim>> m_claims;
};

void storeClaim(Project& project, const Item& item, MustHaveId mustHave, const Claim& claim);
/// The judge's own answer takes a correction back.
void correctClaim(Project& project, const QString& item, const QString& mustHave,
                  Claim::Answer answer, const QString& by);

/// The passage that tells most on a criterion, as it is worded. It may be empty.
QString readCriterionQuote(Project& project, const Item& item, const Feature& criterion);
void storeCriterionQuote(Project& project, const Item& item, const Feature& criterion,
                         const QString& quote);

void writeClaims(Project& project, TableWriter& table);

} // namespace pairmark
