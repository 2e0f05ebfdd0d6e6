#include "core/items/import/Removals.h"

#include "core/base/Tr.h"
#include "core/store/Texts.h"

#include <QLocale>

namespace pairmark {

QString describeRemovals(Project& project)
{
    QHash<QString, int> counts;
    for (const Item& item : readItems(project)) {
        if (!item.judgedText() || item.blindedText == item.text) {
            continue;
        }
        constexpr qsizetype longestPlaceholder = 9;
        const QString text = readText(project, item.blindedText.value_or(TextId{}));
        for (qsizetype start = 0; (start = text.indexOf(u'[', start) + 1) > 0;) {
            ++counts[text.mid(start, longestPlaceholder).section(u']', 0, 0)];
        }
    }
    QStringList kinds;
    const auto add = [&](const QString& kind, const char* words) {
        if (counts.contains(kind)) {
            kinds.append(Tr::tr(words, nullptr, counts[kind]));
        }
    };
    add(u"name"_s, QT_TRANSLATE_N_NOOP("pairmark::Tr", "%Ln name(s)"));
    add(u"email"_s, QT_TRANSLATE_N_NOOP("pairmark::Tr", "%Ln e-mail address(es)"));
    add(u"phone"_s, QT_TRANSLATE_N_NOOP("pairmark::Tr", "%Ln phone number(s)"));
    add(u"link"_s, QT_TRANSLATE_N_NOOP("pairmark::Tr", "%Ln link(s)"));
    add(u"address"_s, QT_TRANSLATE_N_NOOP("pairmark::Tr", "%Ln postal address(es)"));
    add(u"id"_s, QT_TRANSLATE_N_NOOP("pairmark::Tr", "%Ln id(s)"));
    add(u"detail"_s, QT_TRANSLATE_N_NOOP("pairmark::Tr", "%Ln personal detail(s)"));
    return kinds.isEmpty()
               ? QString()
               : Tr::tr("Taken out of the texts: %1.").arg(QLocale().createSeparatedList(kinds));
}

} // namespace pairmark
