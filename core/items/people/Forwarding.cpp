#include "core/items/people/Forwarding.h"

#include "core/items/people/PartClues.h"

namespace pairmark {
namespace {

/// By their own evidence.
ItemParts partsOfMail(const IncomingItem& mail)
{
    ItemParts parts = mail.parts;
    if (parts.empty()) {
        parts.push_back({.text = mail.text});
    }
    parts.front().concerns.append_range(mail.concerns);
    std::ranges::for_each(parts, identify);
    return parts;
}

} // namespace

std::vector<IncomingItem> withoutForwarders(std::vector<IncomingItem> incoming)
{
    std::vector<IncomingItem> items;
    for (IncomingItem& item : incoming) {
        const ItemParts parts = item.isMail ? partsOfMail(item) : ItemParts();
        const auto isAnothers = [&](const Part& part) {
            return part.kind != otherKind && !nameKey(part.writer).isEmpty()
                   && !mayBeOneName(part.writer, item.writer.name);
        };
        if (std::ranges::none_of(parts, isAnothers)) {
            items.push_back(std::move(item));
            continue;
        }
        for (Part part : parts) {
            const bool isSendersNote = part.kind == letterKind && !isAnothers(part);
            part.kind = isSendersNote ? otherKind.toString() : part.kind;
            const QString label = std::exchange(part.label, {});
            items.push_back(
                {.identifier = label.isEmpty() ? item.identifier : item.identifier + u'/' + label,
                 .naming = item.naming,
                 .writer = {.name = isSendersNote ? QString() : part.writer},
                 .source = item.source,
                 .parts = {part},
                 .keepsNames = item.keepsNames});
        }
    }
    return items;
}

} // namespace pairmark
