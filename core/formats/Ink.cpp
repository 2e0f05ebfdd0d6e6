#include "core/formats/Ink.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

namespace pairmark {
namespace {

constexpr double minLegiblePoints = 4;
/// Of 255, in any one channel. #D9D9D9 on white, the palest grey in common use, just passes.
constexpr int minContrast = 36;
constexpr char32_t firstTag = 0xE0000;

} // namespace

std::optional<Rgb> Rgb::fromHex(QStringView digits)
{
    digits = digits.startsWith(u'#') ? digits.sliced(1) : digits;
    bool isNumber = false;
    const auto value = int(digits.left(6).toUInt(&isNumber, 16));
    if (isNumber && digits.size() == 3) {
        return Rgb{17 * (value >> 8), 17 * (value >> 4 & 15), 17 * (value & 15)};
    }
    if (isNumber && digits.size() == 6) {
        return Rgb{value >> 16, value >> 8 & 255, value & 255};
    }
    return std::nullopt;
}

bool Rgb::standsOutFrom(const Rgb& other) const
{
    return std::max({std::abs(red - other.red), std::abs(green - other.green),
                     std::abs(blue - other.blue)})
           >= minContrast;
}

bool Ink::isVisible() const
{
    const bool blendsIn = color && background && !color->standsOutFrom(*background);
    return !isConcealed && !isTransparent && !blendsIn && points >= minLegiblePoints;
}

QString raised(QString text)
{
    constexpr QStringView digits = u"⁰¹²³⁴⁵⁶⁷⁸⁹";
    for (QChar& character : text) {
        character =
            character >= u'0' && character <= u'9' ? digits[character.digitValue()] : character;
    }
    return text;
}

QString removeShapeless(QString& text)
{
    // Joiners and direction marks stay, as many scripts need them. So do the tags of a flag emoji.
    static const QRegularExpression shapeless(
        uR"(\x{1F3F4}[\x{E0061}-\x{E007A}]{4,6}\x{E007F}(*SKIP)(*FAIL)|[\x{E0000}-\x{E007F}]++|[\x{E0100}-\x{E01EF}]{2,}+)"
        uR"(|[\x00-\x08\x0E-\x1F\x7F\x{AD}\x{200B}\x{202D}\x{202E}\x{2060}-\x{2064}\x{FEFF}]++)"_s);
    if (!text.isValidUtf16()) {
        text = QString::fromUtf8(text.toUtf8());
    }
    QString message;
    QString kept;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& run : shapeless.globalMatch(text)) {
        for (const char32_t character : run.capturedView().toUcs4()) {
            if (character >= firstTag + ' ' && character <= firstTag + '~') {
                message += QChar(character - firstTag);
            }
        }
        kept += QStringView(text).sliced(done, run.capturedStart() - done);
        done = run.capturedEnd();
    }
    if (done > 0) {
        text.replace(0, done, kept);
    }
    return message;
}

} // namespace pairmark
