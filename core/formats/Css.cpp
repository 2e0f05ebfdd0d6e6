#include "core/formats/Css.h"

#include "core/formats/Extract.h"

#include <QHash>
#include <QRegularExpression>

namespace pairmark {
namespace {

constexpr std::size_t maxRules = 2000;
constexpr double offScreenPoints = -500;

struct Length {
    double number = 0;
    QString unit;

    static std::optional<Length> parse(const QString& value)
    {
        static const QRegularExpression form(uR"(^(-?\d*\.?\d+)([a-z%]*)$)"_s);
        const QRegularExpressionMatch match = form.match(value);
        return match.hasMatch()
                   ? std::optional(Length{match.captured(1).toDouble(), match.captured(2)})
                   : std::nullopt;
    }

    double points(double em) const
    {
        static const QHash<QString, double> absolute{{u"pt"_s, 1},    {u"in"_s, 72},
                                                     {u"cm"_s, 28.3}, {u"mm"_s, 2.83},
                                                     {u"rem"_s, 12},  {u"px"_s, 0.75}};
        return number * absolute.value(unit, unit == u"%" ? em / 100 : em);
    }

    double share() const { return unit == u"%" ? number / 100 : number; }
};

struct Paint {
    std::optional<Rgb> color; ///< Nothing if it is not known.
    bool isClear = false;

    static Paint parse(const QString& value)
    {
        static const QRegularExpression function(
            uR"(rgba?\( *(\d{1,3})[ ,]+(\d{1,3})[ ,]+(\d{1,3})[ ,/]*([\d.%]*))"_s);
        static const QStringList whites =
            u"white snow ivory azure whitesmoke ghostwhite floralwhite mintcream seashell honeydew "
            u"aliceblue window"_s.split(u' ');
        if (const QRegularExpressionMatch match = function.match(value); match.hasMatch()) {
            const auto channel = [&](int index) { return match.captured(index).toInt(); };
            const std::optional<Length> alpha = Length::parse(match.captured(4));
            return {Rgb{channel(1), channel(2), channel(3)}, alpha && alpha->share() < minOpacity};
        }
        const QString word = value.section(u' ', 0, 0);
        if (whites.contains(word) || word == u"black") {
            return {word == u"black" ? Rgb() : white};
        }
        return {Rgb::fromHex(word.left(7)), word == u"transparent" || word == u"none"
                                                || (word.size() == 9 && word.endsWith(u"00"))};
    }
};

void applyDeclarations(const QString& declarations, Ink& ink)
{
    bool isFlat = false;
    bool clips = false;
    for (const QString& declaration : declarations.toLower().split(u';', Qt::SkipEmptyParts)) {
        const QString name = declaration.section(u':', 0, 0).trimmed();
        const QString value = declaration.section(u':', 1).section(u'!', 0, 0).simplified();
        applyCssProperty(name, value, ink);
        clips = clips || (name == u"overflow" && value == u"hidden");
        isFlat = isFlat
                 || ((name.endsWith(u"height") || name.endsWith(u"width"))
                     && Length::parse(value).value_or(Length{2}).points(ink.points) <= 1);
    }
    ink.isConcealed = ink.isConcealed || (isFlat && clips);
}

bool matches(XmlNode element, const QStringList& parts)
{
    return std::ranges::all_of(parts, [&](const QString& part) {
        if (part.startsWith(u'.')) {
            return element.attribute("class").split(u' ').contains(part.sliced(1));
        }
        return part.startsWith(u'#')
                   ? element.attribute("id") == part.sliced(1)
                   : part == u"*" || element.name() == part.toLower().toStdString();
    });
}

bool matches(XmlNode element, const std::vector<QStringList>& path)
{
    if (!matches(element, path.front())) {
        return false;
    }
    auto wanted = path.begin() + 1;
    for (element = element.parent(); element && wanted != path.end(); element = element.parent()) {
        wanted += matches(element, *wanted) ? 1 : 0;
    }
    return wanted == path.end();
}

} // namespace

void applyCssProperty(const QString& name, const QString& value, Ink& ink)
{
    ink.isStruck =
        ink.isStruck || (name.startsWith(u"text-decoration") && value.contains(u"line-through"));
    ink.alphabet = name == u"font-family" ? alphabetOfFont(value) : ink.alphabet;
    const std::optional<Length> length = Length::parse(value);
    if (name == u"display" || name == u"visibility" || name == u"mso-hide") {
        ink.isConcealed =
            ink.isConcealed || value == u"none" || value == u"hidden" || value == u"all";
    } else if (name == u"color" && value != u"inherit") {
        const Paint paint = Paint::parse(value);
        ink.color = paint.color;
        ink.isTransparent = paint.isClear;
    } else if (name == u"background" || name == u"background-color"
               || name == u"background-image") {
        const Paint paint = Paint::parse(value);
        ink.background = paint.isClear ? ink.background : paint.color;
    } else if (name == u"font-size") {
        ink.points = length ? length->points(ink.points) : Ink().points;
    } else if (name == u"opacity" && length) {
        ink.isConcealed = ink.isConcealed || length->share() < minOpacity;
    } else if (length
               && (name.endsWith(u"left") || name.endsWith(u"top") || name == u"text-indent")) {
        ink.isConcealed = ink.isConcealed || length->points(ink.points) < offScreenPoints;
    }
}

QString collapsedSpaces(QString text)
{
    const auto isBlank = [](QChar character) { return character.unicode() <= ' '; };
    std::ranges::replace_if(text, isBlank, u' ');
    const auto repeats = std::ranges::unique(
        text, [&](QChar one, QChar next) { return isBlank(one) && isBlank(next); });
    text.chop(std::ssize(repeats));
    return text;
}

StyleSheet::StyleSheet(QString css)
{
    static const QRegularExpression comment(uR"((?s)/\*.*?(\*/|$)|<!--|-->)"_s);
    // An at-rule's body, such as the rules for printing, is passed over whole.
    static const QRegularExpression rule(
        uR"(\G\s*+(?:@[^{;]*+(?:;|\{(?:[^{}]++|\{[^{}]*+\})*+\})|([^{}]*+)\{([^{}]*+)\}))"_s);
    static const QRegularExpression matters(
        u"(?i)color|background|display|visibility|font-size|opacity|overflow|: *-|line-through|symbol|dings"_s);
    for (const QRegularExpressionMatch& match : rule.globalMatch(css.remove(comment))) {
        if (match.capturedView(2).contains(matters)) {
            for (const QString& selector : match.captured(1).split(u',')) {
                addRule(selector, match.captured(2));
            }
        }
    }
    std::ranges::stable_sort(m_rules, {}, &Rule::specificity);
}

void StyleSheet::addRule(const QString& selector, const QString& declarations)
{
    static const QRegularExpression simple(uR"(^[\w\s.#>*-]{1,200}$)"_s);
    static const QRegularExpression combinator(uR"([\s>]+)"_s);
    static const QRegularExpression partStart(uR"((?=[.#]))"_s);
    Rule rule{.specificity = int(100 * selector.count(u'#') + selector.count(u'.')),
              .declarations = declarations};
    for (const QString& compound : selector.split(combinator, Qt::SkipEmptyParts)) {
        rule.path.insert(rule.path.begin(), compound.split(partStart, Qt::SkipEmptyParts));
    }
    if (!rule.path.empty() && selector.contains(simple)) {
        m_rules.push_back(std::move(rule));
    }
    if (m_rules.size() > maxRules) {
        throw Unreadable(Tr::tr("it has more than the limit of %L1 style rules").arg(maxRules));
    }
}

void StyleSheet::apply(XmlNode element, Ink& ink) const
{
    for (const Rule& rule : m_rules) {
        if (matches(element, rule.path)) {
            applyDeclarations(rule.declarations, ink);
        }
    }
    applyDeclarations(element.attribute("style"), ink);
}

} // namespace pairmark
