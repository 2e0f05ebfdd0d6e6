#include "core/formats/notation/Equations.h"

#include "core/formats/Extract.h"
#include "core/formats/Ink.h"
#include "core/formats/notation/Symbols.h"

#include <QRegularExpression>

#include <ranges>

namespace pairmark {
namespace {

bool isWholeNumber(const QString& text)
{
    return !text.isEmpty()
           && std::ranges::all_of(text, [](QChar each) { return each >= u'0' && each <= u'9'; });
}

/// In brackets, unless it is one number, one letter or one bracket already.
QString asOperand(const QString& text)
{
    static const QRegularExpression simple(uR"(^(?:√?(?:[\d.]+|\p{L})\p{No}*|\([^()]*\))$)"_s);
    return text.contains(simple) ? text : u'(' + text + u')';
}

QString withScripts(const QString& base, QString below, const QString& above)
{
    static const QRegularExpression operation(uR"(^[^(\[{|].*[-−+/×⋅=]|^√)"_s);
    QString text = base.contains(operation) ? asOperand(base) : base;
    if (isWholeNumber(below)) {
        std::ranges::for_each(below,
                              [](QChar& digit) { digit = QChar(u'₀' + digit.digitValue()); });
        text += below;
    } else if (!below.isEmpty()) {
        text += u"_("_s + below + u')';
    }
    if (isWholeNumber(above) || above == u"′") {
        return text + raised(above);
    }
    return above.isEmpty() ? text : text + u"^("_s + above + u')';
}

QString fractionOf(const QString& above, const QString& below, bool hasBar)
{
    return asOperand(above) + (hasBar ? u"/"_s : u" above "_s) + asOperand(below);
}

QString rootOf(const QString& radicand, const QString& degree)
{
    return withScripts({}, {}, degree) + u'√' + asOperand(radicand);
}

/// Word leaves out a property that has its usual value.
QString settingOf(XmlNode node, std::string_view property, const QString& usual)
{
    const XmlNode found = node.child(std::string(node.name()) + "Pr").child(property);
    return found ? found.attribute("val") : usual;
}

class EquationReader {
public:
    explicit EquationReader(const std::function<bool(XmlNode)>& isShown)
        : m_isShown(isShown)
    {}

    /// Its children, side by side.
    QString row(XmlNode parent) const
    {
        QString text;
        QString open; // A fraction or a root, which would seem to take in a factor after it.
        for (const XmlNode node : parent.children()) {
            const QString next = read(node);
            if (next.isEmpty()) {
                continue;
            }
            const QChar first = next.front();
            const bool isFactor = first.isLetterOrNumber() || first == u'(' || first == u'√';
            text += isFactor && !open.isEmpty() ? u'(' + open + u')' : open;
            open.clear();
            const bool isOpen = node.isAnyOf({"f", "rad", "mfrac", "msqrt", "mroot"});
            // So that 1¾ does not read as 13/4.
            if (isOpen && first != u'√' && !text.isEmpty() && text.back().isLetterOrNumber()) {
                text += u' ';
            }
            (isOpen ? open : text) += next;
            if (text.size() > limits::characters) {
                throw Unreadable::tooLong();
            }
        }
        return text + open;
    }

private:
    QString read(XmlNode node) const
    {
        const std::string_view name = node.name();
        if (name.empty() || name.ends_with("Pr") || name.starts_with("annotation")
            || node.isAnyOf({"del", "moveFrom", "mphantom"}) || !m_isShown(node)) {
            return {};
        }
        if (node.isAnyOf({"t", "mi", "mn", "mo", "mtext", "ms"})) {
            return name == "t" || name == "mtext" ? node.text() : node.text().trimmed();
        }
        if (name == "sym") {
            return symbolOf(node);
        }
        return name.size() > 2 && name.starts_with('m') ? readMathMl(node) : readOffice(node);
    }

    QString readOffice(XmlNode node) const
    {
        const auto part = [&](std::string_view name) { return row(node.child(name)); };
        const std::string_view name = node.name();
        if (name == "f") {
            return fractionOf(part("num"), part("den"), settingOf(node, "type", {}) != u"noBar");
        }
        if (name == "rad") {
            return rootOf(part("e"), part("deg"));
        }
        if (node.isAnyOf({"sSub", "sSup", "sSubSup"})) {
            return withScripts(part("e"), part("sub"), part("sup"));
        }
        if (name == "sPre" || name == "nary") {
            const QString sign = name == "nary" ? settingOf(node, "chr", u"∫"_s) : QString();
            return withScripts(sign, part("sub"), part("sup"))
                   + (sign.isEmpty() ? QString() : u" "_s) + part("e");
        }
        if (name == "limLow" || name == "limUpp") {
            return name == "limLow" ? withScripts(part("e"), part("lim"), {})
                                    : withScripts(part("e"), {}, part("lim"));
        }
        if (name == "func") {
            const QString argument = part("e");
            return part("fName") + (argument.startsWith(u'(') ? argument : u'(' + argument + u')');
        }
        if (name == "acc" || name == "bar") {
            return asOperand(part("e"))
                   + settingOf(node, "chr", name == "acc" ? u"\u0302"_s : u"\u0305"_s);
        }
        if (name == "d") {
            return settingOf(node, "begChr", u"("_s)
                   + each(node).join(settingOf(node, "sepChr", u"|"_s))
                   + settingOf(node, "endChr", u")"_s);
        }
        if (node.isAnyOf({"m", "eqArr", "mr"})) {
            return each(node).join(name == "mr" ? u", " : u"; ");
        }
        return row(node);
    }

    QString readMathMl(XmlNode node) const
    {
        const std::string_view name = node.name();
        if (node.isAnyOf({"math", "mrow", "mstyle", "mpadded", "mtd", "menclose", "msqrt"})) {
            return name == "msqrt" ? rootOf(row(node), {}) : row(node);
        }
        const QStringList parts = each(node);
        if (name == "mfrac") {
            return fractionOf(parts.value(0), parts.value(1),
                              node.attribute("linethickness") != u"0");
        }
        if (name == "mroot") {
            return rootOf(parts.value(0), parts.value(1));
        }
        if (node.isAnyOf({"msub", "munder", "msubsup", "munderover"})) {
            return withScripts(parts.value(0), parts.value(1), parts.value(2));
        }
        if (node.isAnyOf({"msup", "mover"})) {
            return withScripts(parts.value(0), {}, parts.value(1));
        }
        if (name == "mfenced") {
            const auto fence = [&](std::string_view side, const QString& usual) {
                return node.attribute(side).isNull() ? usual : node.attribute(side);
            };
            return fence("open", u"("_s) + parts.join(u',') + fence("close", u")"_s);
        }
        if (name == "mtable" || name == "mtr") {
            return parts.join(name == "mtr" ? u", " : u"; ");
        }
        return parts.isEmpty() ? QString() : unreadableEquation.toString();
    }

    /// Its operands, one by one.
    QStringList each(XmlNode parent) const
    {
        QStringList parts;
        for (const XmlNode node : parent.children()) {
            if (!node.name().empty() && !node.name().ends_with("Pr")) {
                parts.append(read(node));
            }
        }
        return parts;
    }

    const std::function<bool(XmlNode)>& m_isShown;
};

} // namespace

QString linearEquation(XmlNode equation, const std::function<bool(XmlNode)>& isShown)
{
    return EquationReader(isShown).row(equation);
}

QString symbolOf(XmlNode symbol)
{
    const QChar code(symbol.attribute("char").toUShort(nullptr, 16));
    return inAlphabet(code, alphabetOfFont(symbol.attribute("font")));
}

} // namespace pairmark
