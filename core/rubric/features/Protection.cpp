#include "core/rubric/features/Protection.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

#include <ranges>

namespace pairmark {

const QStringList& protectedAttributes()
{
    static const QStringList keywords =
        u"age gender origin religion health family politics"_s.split(u' ');
    return keywords;
}

QString protectedAttributeIn(const QString& name)
{
    // In the order of the keywords. Essays are often about these matters, so a bare "health" or
    // "family" is not enough.
    static const QStringList patterns{
        u"age(?![ -]appropriate)|youth(ful(ness)?)?$|young(er)?$|digital native|date of birth|birth ?(date|year)|recent graduat\\w+"_s,
        u"gender(?![ -](neutral|inclusive))|sex|masculin\\w+|feminin\\w+|male|female|sexual orientation|pregnan\\w+"_s,
        u"ethnic\\w*|race|racial \\w+|nationality|national origin|country of origin|native speaker|mother tongue|accent|immigra\\w+ \\w+|caste"_s,
        u"religion|religious (belief|affiliation|background|observance|commitment)s?|faith$|church \\w+"_s,
        u"disabilit\\w+|disabled|able-bodied|(health|medical) (problem|issue|status|condition|history)s?|illness|dyslexi\\w+"_s,
        u"marital \\w+|married|(family|parental|caring) (status|situation|commitments|responsibilities|obligations)|childcare|[mp]aternity|(career|employment) (gap|break)s?"_s,
        u"political (view|belief|affiliation|leaning)s?|union membership"_s};
    static const auto expressions = patterns | std::views::transform([](const QString& pattern) {
                                        return QRegularExpression(u"(?i)\\b(%1)\\b"_s.arg(pattern));
                                    })
                                    | std::ranges::to<std::vector>();
    for (const auto& [index, expression] : std::views::enumerate(expressions)) {
        if (QString(name).replace(u'_', u' ').contains(expression)) {
            return protectedAttributes()[index];
        }
    }
    return {};
}

} // namespace pairmark
