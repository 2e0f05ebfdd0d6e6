#include "core/formats/office/Rtf.h"

#include "core/formats/TextBuilder.h"
#include "core/formats/office/RtfTokens.h"

#include <QStringDecoder>

#include <map>
#include <set>

namespace pairmark {
namespace {

constexpr int symbolCodePage = 42;

const std::map<int, int> codePageOfCharset{
    {2, symbolCodePage}, {77, 10000}, {128, 932},  {129, 949},  {134, 936},
    {136, 950},          {161, 1253}, {162, 1254}, {163, 1258}, {177, 1255},
    {178, 1256},         {186, 1257}, {204, 1251}, {222, 874},  {238, 1250}};

const std::map<std::string_view, char16_t> characters{
    {"tab", u'\t'},      {"emdash", u'—'},    {"endash", u'–'},    {"lquote", u'‘'},
    {"rquote", u'’'},    {"ldblquote", u'“'}, {"rdblquote", u'”'}, {"bullet", u'•'},
    {"emspace", u' '},   {"enspace", u' '},   {"~", u'\u00A0'},    {"_", u'-'},
    {"zwnj", u'\u200C'}, {"zwj", u'\u200D'}};

/// Groups that hold no body text. So does any other that starts with `\*` and is not known.
const std::set<std::string_view> skippedGroups{
    "stylesheet", "header",   "headerl",   "headerr",      "headerf",    "footer",  "footerl",
    "footerr",    "footerf",  "pict",      "nonshppict",   "annotation", "shprslt", "sp",
    "xe",         "tc",       "listtable", "nonesttables", "pn",         "title",   "subject",
    "operator",   "keywords", "doccomm",   "comment",      "company",    "objdata"};

QString decoded(const QByteArray& bytes, int codePage)
{
    if (codePage == symbolCodePage) {
        return QString::fromLatin1(bytes);
    }
    static const std::map<int, QByteArray> names{{10000, "macintosh"}, {65001, "UTF-8"}};
    const auto named = names.find(codePage);
    const QByteArray name =
        named != names.end() ? named->second : "cp" + QByteArray::number(codePage);
    if (std::ranges::all_of(bytes, [](char byte) { return uchar(byte) < 128; })) {
        return QString::fromLatin1(bytes);
    }
    QStringDecoder decoder(name.constData());
    if (!decoder.isValid()) {
        throw Unreadable(Tr::tr("its code page, %1, is not known").arg(codePage));
    }
    return decoder(bytes);
}

class RtfReader {
public:
    Extract read(std::string_view rtf)
    {
        // The outermost group is the whole file; anything after it is litter.
        while (const std::optional<RtfToken> token = takeRtfToken(rtf)) {
            handle(*token);
            if (m_groups.size() == 1) {
                Extract extract = m_text.finish();
                extract.author = m_author;
                return extract;
            }
        }
        throw Unreadable::damaged();
    }

private:
    enum class Target { Body, Fonts, Colors, Properties, Author, Field, Nowhere };

    /// What a pair of braces saves and restores.
    struct Group {
        Target target = Target::Body;
        Ink ink;
        std::optional<Rgb> shading;
        int font = -1;
        int fallbackLength = 1; ///< How many characters follow each `\u`, for old readers.
        bool isDeleted = false;
        bool isInTable = false;
        bool isAside = false;
    };

    Group& group() { return m_groups.back(); }

    void handle(const RtfToken& token)
    {
        using enum RtfToken::Kind;
        if (m_toSkip > 0 && (token.kind == Byte || characters.contains(token.word))) {
            --m_toSkip;
            return;
        }
        if (token.kind == Byte) {
            handleByte(token.byte);
            return;
        }
        m_toSkip = 0;
        flush();
        const bool isOptional = std::exchange(m_isOptional, token.word == "*");
        if (token.kind == Open) {
            open();
        } else if (token.kind == Close) {
            close();
        } else if (group().target != Target::Nowhere && !enterGroup(token.word, isOptional)) {
            const int argument = token.argument.value_or(1);
            handleDefinition(token.word, argument);
            handleFormat(token.word, argument);
            handleContent(token.word, argument);
        }
    }

    void handleByte(char byte)
    {
        if (group().target == Target::Colors && byte == ';') {
            m_colors.push_back(std::exchange(m_color, {}));
        } else if (group().target == Target::Fonts && byte != ';') {
            m_fontNames[group().font].append(QLatin1Char(byte));
        } else if (group().target == Target::Field) {
            m_fieldCode.append(QLatin1Char(byte));
        } else if (group().target == Target::Body || group().target == Target::Author) {
            m_bytes.append(byte);
        }
    }

    void open()
    {
        if (std::ssize(m_groups) > limits::markupDepth) {
            throw Unreadable::tooDeep();
        }
        m_groups.push_back(group());
        group().isAside = false;
    }

    void close()
    {
        if (group().isAside) {
            m_text.endAside();
        }
        m_groups.resize(std::max<std::size_t>(m_groups.size() - 1, 1));
        if (!m_fieldCode.isEmpty() && group().target != Target::Field
            && group().target != Target::Nowhere) {
            addInUnicode(drawnByField(std::exchange(m_fieldCode, {})));
        }
    }

    /// Returns whether the word says what its group is for.
    bool enterGroup(std::string_view word, bool isOptional)
    {
        static const std::map<std::string_view, Target> targets{{"fonttbl", Target::Fonts},
                                                                {"colortbl", Target::Colors},
                                                                {"info", Target::Properties},
                                                                {"author", Target::Author},
                                                                {"fldinst", Target::Field}};
        if (word == "mmath") {
            addInUnicode(unreadableEquation.toString());
            group().target = Target::Nowhere;
            return true;
        }
        if (word == "pict" || word == "shppict") {
            m_text.notePicture();
        }
        if (const auto target = targets.find(word); target != targets.end()) {
            group().target = target->second;
        } else if (word == "footnote" || word == "shptxt") {
            if (!std::exchange(group().isAside, true)) {
                word == "footnote" ? m_text.beginNote() : m_text.beginBox();
            }
        } else if (skippedGroups.contains(word) || (isOptional && word != "shpinst")) {
            group().target = Target::Nowhere;
        } else {
            return false;
        }
        return true;
    }

    void handleDefinition(std::string_view word, int argument)
    {
        if (word == "ansicpg" && argument > 0) {
            m_codePage = argument;
        } else if (word == "mac") {
            m_codePage = 10000;
        } else if (word == "deff") {
            m_defaultFont = argument;
        } else if (word == "fcharset" && codePageOfCharset.contains(argument)) {
            m_fontCodePages[group().font] = codePageOfCharset.at(argument);
        } else if (word == "fcharset" && argument == 0) {
            m_fontCodePages[group().font] = 1252;
        } else if (word == "red" || word == "green" || word == "blue") {
            Rgb color = m_color.value_or(Rgb());
            int& warm = word == "red" ? color.red : color.green;
            (word == "blue" ? color.blue : warm) = std::clamp(argument, 0, 255);
            m_color = color;
        }
    }

    void handleFormat(std::string_view word, int argument)
    {
        Group& now = group();
        if (word == "plain") {
            now.ink = {};
            now.font = -1;
            now.isDeleted = false;
        } else if (word == "pard") {
            now.shading.reset();
            now.isInTable = false;
        } else if (word == "intbl") {
            now.isInTable = true;
        } else if (word == "f") {
            now.font = argument;
        } else if (word == "uc") {
            now.fallbackLength = argument;
        } else if (word == "strike" || word == "striked") {
            now.ink.isStruck = argument != 0;
        } else if (word == "deleted") {
            now.isDeleted = argument != 0;
        } else {
            handleInk(word, argument);
        }
    }

    void handleInk(std::string_view word, int argument)
    {
        Ink& ink = group().ink;
        const bool isListed = argument >= 0 && argument < std::ssize(m_colors);
        const std::optional<Rgb> color = isListed ? m_colors[argument] : std::nullopt;
        if (word == "v") {
            ink.isConcealed = argument != 0;
        } else if (word == "fs" && argument > 0) {
            ink.points = argument / 2.0;
        } else if (word == "super" || word == "nosupersub") {
            ink.isRaised = word == "super" && argument != 0;
        } else if (word == "cf") {
            ink.color = color;
        } else if (word == "highlight" || word == "cb" || word == "chcbpat") {
            ink.background = color.value_or(white);
        } else if (word == "cbpat") {
            group().shading = color;
        } else if (word == "trowd" || word == "clcbpat") {
            m_isRowShaded =
                word == "clcbpat" && (m_isRowShaded || color.value_or(white).standsOutFrom(white));
        }
    }

    void handleContent(std::string_view word, int argument)
    {
        if (word == "u") {
            add(QChar(char16_t(argument)));
            m_toSkip = group().fallbackLength;
        } else if (const auto character = characters.find(word); character != characters.end()) {
            add(QChar(character->second));
        } else if (group().target != Target::Body || group().isDeleted) {
            return;
        } else if (word == "par" || word == "sect" || word == "page") {
            m_text.endParagraph();
        } else if (word == "line") {
            m_text.breakLine();
        } else if (word == "cell" || word == "nestcell") {
            m_text.endCell();
        } else if (word == "row" || word == "nestrow") {
            m_text.endRow();
        }
    }

    /// Bytes are decoded together, because a character may take several.
    void flush()
    {
        if (!m_bytes.isEmpty()) {
            add(decoded(std::exchange(m_bytes, {}), codePage()));
        }
    }

    int font() { return group().font < 0 ? m_defaultFont : group().font; }

    int codePage()
    {
        const auto own = m_fontCodePages.find(font());
        return own == m_fontCodePages.end() ? m_codePage : own->second;
    }

    void add(const QString& text)
    {
        addInUnicode(inAlphabet(text, alphabetOfFont(m_fontNames[font()])));
    }

    void addInUnicode(const QString& text)
    {
        const Group& now = group();
        if (now.target == Target::Author) {
            m_author += text;
        } else if (now.target == Target::Body && !now.isDeleted) {
            Ink ink = now.ink;
            if (!ink.background.value_or(white).standsOutFrom(white)) {
                // Which of a row's cells is shaded is not tracked.
                ink.background = now.isInTable && m_isRowShaded
                                     ? std::nullopt
                                     : std::optional(now.shading.value_or(white));
            }
            m_text.add(text, ink);
        }
    }

    std::vector<Group> m_groups = std::vector<Group>(1);
    bool m_isOptional = false;
    int m_toSkip = 0;
    QByteArray m_bytes;

    int m_codePage = 1252;
    int m_defaultFont = 0;
    std::map<int, int> m_fontCodePages;
    std::map<int, QString> m_fontNames;
    std::vector<std::optional<Rgb>> m_colors;
    std::optional<Rgb> m_color;
    bool m_isRowShaded = false;

    QString m_fieldCode;
    QString m_author;
    TextBuilder m_text;
};

} // namespace

Extract readRtf(const QByteArray& bytes)
{
    return RtfReader().read({bytes.constData(), std::size_t(bytes.size())});
}

} // namespace pairmark
