#include "core/formats/notation/Symbols.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

#include <map>

namespace pairmark {
namespace {

/// Word stores a symbol font's code this much higher, among Unicode's private characters.
constexpr char16_t privateOffset = 0xF000;

QChar inSymbolFont(char16_t code)
{
    constexpr QStringView fromSpace = u" !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟ"
                                      u"ΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
    constexpr QStringView fromA0 = u"€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉"
                                   u"∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪\uFFFD⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭";
    const QStringView found =
        code < 0xA0 ? fromSpace.mid(code - u' ', 1) : fromA0.mid(code - 0xA0, 1);
    return found.isEmpty() ? QChar(QChar::ReplacementCharacter) : found.front();
}

/// Those that people use in prose, most of them through Word's automatic corrections.
QChar inWingdings(char16_t code)
{
    static const std::map<char16_t, char16_t> known{
        {0x28, u'☎'}, {0x2A, u'✉'}, {0x4A, u'☺'}, {0x4C, u'☹'}, {0x6C, u'•'}, {0x6E, u'■'},
        {0x6F, u'□'}, {0x71, u'□'}, {0x75, u'◆'}, {0x76, u'❖'}, {0x9F, u'•'}, {0xA7, u'•'},
        {0xA8, u'□'}, {0xAB, u'★'}, {0xD8, u'➢'}, {0xDF, u'←'}, {0xE0, u'→'}, {0xE1, u'↑'},
        {0xE2, u'↓'}, {0xE7, u'←'}, {0xE8, u'→'}, {0xE9, u'↑'}, {0xEA, u'↓'}, {0xEF, u'⇦'},
        {0xF0, u'⇨'}, {0xF3, u'⇔'}, {0xFB, u'✗'}, {0xFC, u'✓'}, {0xFD, u'☒'}, {0xFE, u'☑'}};
    const auto found = known.find(code);
    return found == known.end() ? QChar(QChar::ReplacementCharacter) : QChar(found->second);
}

QChar drawnFor(QChar stored, Alphabet alphabet)
{
    const bool isPrivate = stored.row() == privateOffset >> 8;
    const char16_t code = stored.cell();
    if (!isPrivate && (alphabet == Alphabet::Unicode || stored.row() != 0 || stored.isSpace())) {
        return stored;
    }
    if (code <= u' ') {
        return u' ';
    }
    if (alphabet == Alphabet::Symbol || alphabet == Alphabet::Wingdings) {
        return alphabet == Alphabet::Symbol ? inSymbolFont(code) : inWingdings(code);
    }
    // Word's two usual bullets are often pasted without their fonts.
    return code == 0xB7 || code == 0xA7 ? QChar(u'•') : QChar(QChar::ReplacementCharacter);
}

} // namespace

Alphabet alphabetOfFont(const QString& name)
{
    // A PDF puts a tag before the name of a font that it holds a part of.
    static const QRegularExpression known(
        uR"((?i)^\W*(?:[A-Z]{6}\+)?(?:(symbol)(?: ?MT|\d)?|(wingdings)(?:-regular)?|wingdings ?[23]|webdings|mt extra)(?:\W*$|["']?,))"_s);
    const bool mayBeKnown = name.contains(u"symbol", Qt::CaseInsensitive)
                            || name.contains(u"dings", Qt::CaseInsensitive)
                            || name.contains(u"extra", Qt::CaseInsensitive);
    const QRegularExpressionMatch match =
        mayBeKnown ? known.match(name) : QRegularExpressionMatch();
    if (!match.hasMatch()) {
        return Alphabet::Unicode;
    }
    if (match.hasCaptured(1)) {
        return Alphabet::Symbol;
    }
    return match.hasCaptured(2) ? Alphabet::Wingdings : Alphabet::OtherPictures;
}

QString inAlphabet(QString text, Alphabet alphabet)
{
    for (QChar& character : text) {
        character = drawnFor(character, alphabet);
    }
    return text;
}

QString drawnByField(const QString& code)
{
    static const QRegularExpression symbol(
        uR"x(^\s*SYMBOL\s+(\d{1,5})(?:.{0,40}\\f\s*"([^"]*)")?)x"_s);
    if (const QRegularExpressionMatch match = symbol.match(code); match.hasMatch()) {
        return inAlphabet(QChar(match.captured(1).toUShort()), alphabetOfFont(match.captured(2)));
    }
    return code.trimmed().startsWith(u"EQ ", Qt::CaseInsensitive) ? unreadableEquation.toString()
                                                                  : QString();
}

} // namespace pairmark
