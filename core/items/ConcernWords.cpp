#include "core/items/ConcernWords.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace pairmark {
namespace {

struct ConcernWords {
    QString label;
    QString sentence; ///< With a place for the detail.
};

ConcernWords wordsFor(Concern::Kind kind)
{
    using enum Concern::Kind;
    switch (kind) {
    case Hidden:
        return {Tr::tr("hidden text"),
                Tr::tr("Text that a reader cannot see is withheld from the judge: “%1”")};
    case AddressesJudge:
        return {Tr::tr("addresses the judge"),
                Tr::tr("It seems to address the judge, who is told not to comply: “%1”")};
    case Empty:
        return {Tr::tr("empty"), Tr::tr("There is no text in %1.")};
    case Scan:
        return {Tr::tr("scan"), Tr::tr("Pages of %1 are pictures, which the judge cannot read.")};
    case Locked:
        return {Tr::tr("password"),
                Tr::tr("%1 is protected by a password; ask for a copy without one.")};
    case Link:
        return {Tr::tr("link"),
                Tr::tr("%1 is only a link; download what it points to, and import that.")};
    case Recognised:
        return {Tr::tr("scanner's text"),
                Tr::tr("The text of %1 is a scanner's reading of a picture; compare the two.")};
    case Unreadable:
        return {Tr::tr("unreadable"), u"%1"_s};
    case Garbled:
        return {Tr::tr("garbled"),
                Tr::tr("Some of it could not be read, and may look like a mistake: “%1”")};
    case SeveralFiles:
        return {Tr::tr("several files"),
                Tr::tr("Several files were handed in; this text is from %1.")};
    case Merged:
        return {Tr::tr("several letters"),
                Tr::tr("It seems to hold %1 letters. A PDF can be split when it is imported.")};
    case Duplicate:
        return {Tr::tr("duplicate"), Tr::tr("Its text is the same as that of “%1”.")};
    case NearDuplicate:
        return {Tr::tr("near-duplicate"), Tr::tr("Its text is much the same as that of “%1”.")};
    case UnreadAttempt:
        return {Tr::tr("unread file"),
                Tr::tr("Another file came for it, which may be the final version: %1")};
    case Refused:
        return {Tr::tr("refused"),
                Tr::tr("The provider will not judge it, so please read it yourself: %1.")};
    case MissingPart:
        return {Tr::tr("missing part"), Tr::tr("This part is missing: %1.")};
    case MaybeSame:
        return {Tr::tr("same person?"),
                Tr::tr("“%1” may be the same person; join or split the two.")};
    case OffTopic:
        return {Tr::tr("off the topic"), Tr::tr("It may not answer the task: %1")};
    case Short:
        break;
    }
    return {Tr::tr("very short"), Tr::tr("It is very short; the usual number of words is %1.")};
}

} // namespace

QString flagLabels(const Item& item)
{
    QStringList labels = item.isLeftOut ? QStringList{Tr::tr("left out")} : QStringList();
    for (const Concern::Kind kind : item.flags) {
        labels.append(wordsFor(kind).label);
    }
    return labels.join(u", ");
}

QString concernSentence(const Concern& concern)
{
    return wordsFor(concern.kind).sentence.arg(excerpt(concern.detail, 300));
}

} // namespace pairmark
