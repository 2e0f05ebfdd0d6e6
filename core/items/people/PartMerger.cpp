#include "core/items/people/PartMerger.h"

#include "core/base/Tr.h"
#include "core/items/Fingerprint.h"
#include "core/items/people/Grouping.h"

namespace pairmark {
namespace {

enum class Likeness { None, Kind, Phrases, Source, Wording };

Likeness likenessOf(const Part& part, const Part& other)
{
    if (!part.text.isEmpty() && wordingOf(part.text) == wordingOf(other.text)
        && part.source != other.source) {
        return Likeness::Wording;
    }
    if (part.kind != other.kind) {
        return Likeness::None;
    }
    if (part.text == other.text) {
        return Likeness::Wording;
    }
    if (!part.label.isEmpty() && part.label == other.label && part.source == other.source) {
        return Likeness::Source;
    }
    if (Fingerprint(part.text).isCloseTo(Fingerprint(other.text))) {
        return Likeness::Phrases;
    }
    return part.kind == otherKind ? Likeness::None : Likeness::Kind;
}

void flagUnused(Part& part, const QString& sentence)
{
    if (const Concern concern{Concern::Kind::UnreadAttempt, sentence};
        !std::ranges::contains(part.concerns, concern)) {
        part.concerns.push_back(concern);
    }
}

QString shownName(const Part& part)
{
    return part.label.isEmpty() ? partName(part.kind)
                                : u"%1 (%2)"_s.arg(part.label, partName(part.kind));
}

} // namespace

PartMerger::PartMerger(ItemParts stored, bool replace)
    : m_parts(std::move(stored))
    , m_stored(std::ssize(m_parts))
    , m_replace(replace)
{}

void PartMerger::add(const Part& part, bool isLaterAttempt)
{
    // An empty cell says nothing of what came by another way.
    if (part.text.isEmpty() && part.concerns.empty()
        && std::ranges::contains(m_parts, part.kind, &Part::kind)) {
        return;
    }
    const auto earlier = std::ranges::max_element(m_parts, {}, std::bind_front(likenessOf, part));
    const Likeness found = earlier == m_parts.end() ? Likeness::None : likenessOf(part, *earlier);
    const bool isStored = earlier - m_parts.begin() < m_stored;
    const bool isRival = found == Likeness::Kind || found == Likeness::Source;
    if (found == Likeness::None) {
        m_parts.push_back(part);
    } else if (found == Likeness::Wording) {
        return;
    } else if (part.text.isEmpty()) {
        flagUnused(*earlier, Tr::tr("“%1” has no text to read.").arg(shownName(part)));
    } else if (earlier->text.isEmpty()
               || (isStored && (found == Likeness::Source || m_replace || isLaterAttempt))) {
        *earlier = part;
    } else if (isRival && !isStored) {
        const Concern both{Concern::Kind::SeveralFiles,
                           u"%1, %2"_s.arg(shownName(*earlier), shownName(part))};
        m_parts.emplace_back(part).concerns.push_back(both);
    } else {
        flagUnused(*earlier, Tr::tr("“%1” has other words; to use them, import it with the choice "
                                    "to replace (--replace).")
                                 .arg(shownName(part)));
    }
}

} // namespace pairmark
