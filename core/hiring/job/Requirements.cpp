#include "core/hiring/job/Requirements.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/rubric/scores/Explanations.h"

namespace pairmark {

QStringList Requirement::headings()
{
    return {Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Status"), Tr::tr("What it means")};
}

QStringList Requirement::cells() const
{
    const std::array kinds{Tr::tr("must-have"), Tr::tr("criterion"), Tr::tr("discovered")};
    return {name, kinds.at(int(kind)), standing, description};
}

std::vector<Requirement> requirementsOf(const std::vector<MustHave>& mustHaves,
                                        const std::vector<Feature>& features)
{
    using enum Requirement::Kind;
    const auto standing = [](const Approval& approval, bool isTurnedDown,
                             const QString& attribute) {
        if (approval.isGiven() || isTurnedDown) {
            return isTurnedDown ? Tr::tr("turned down") : Tr::tr("approved by %1").arg(approval.by);
        }
        return attribute.isEmpty()
                   ? Tr::tr("waits for approval")
                   : Tr::tr("kept out: may reflect %1").arg(attributeName(attribute));
    };
    const auto meaningOf = [&](const Feature& whole) {
        QStringList parts;
        for (const Feature& part : features) {
            if (part.mergedInto && rootOf(features, part.id) == whole.id) {
                parts.append(part.name);
            }
        }
        return parts.isEmpty()
                   ? whole.description
                   : whole.description + u' ' + Tr::tr("It includes %1.").arg(quotedList(parts));
    };
    std::vector<Requirement> all;
    all.reserve(mustHaves.size() + features.size());
    for (const auto& each : mustHaves) {
        all.push_back({MustHave, each.name, each.description, each.approval,
                       standing(each.approval, each.isTurnedDown, {})});
    }
    for (const Feature& each : features) {
        if (each.id != FeatureId::Overall && !each.mergedInto) {
            all.push_back({each.origin == Feature::Origin::Discovered ? Discovered : Criterion,
                           each.name, meaningOf(each), each.approval,
                           standing(each.approval, each.choice == Feature::Choice::Drop,
                                    each.protectedAttribute)});
        }
    }
    std::ranges::stable_sort(all, {}, &Requirement::kind);
    return all;
}

} // namespace pairmark
