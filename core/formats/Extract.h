#pragma once

#include "core/base/Error.h"

namespace pairmark {

namespace limits {
inline constexpr qint64 textFileBytes = 20'000'000;
inline constexpr qint64 documentBytes = 500'000'000; ///< Pictures make documents large.
inline constexpr qint64 documentPartBytes = 100'000'000;
inline constexpr qint64 tableBytes = 1'000'000'000;
inline constexpr qsizetype tableColumns = 1000;
inline constexpr qsizetype characters = 2'000'000; ///< In one item.
inline constexpr int pdfPages = 20'000;
inline constexpr qsizetype markupDepth = 256;
} // namespace limits

/// What a document says.
struct Extract {
    QString text;   ///< What a reader sees, with an empty line between paragraphs.
    QString hidden; ///< What a reader does not.
    QString author; ///< From the file's properties, which often name someone else.
    bool hasPictures = false;
    bool hasUnreadPages = false; ///< Whether any page is just a picture.
    bool isRecognised = false;   ///< Whether some text is a scanner's reading of a picture.
};

/// A file that cannot be read. The message is a clause, for a sentence that names the file.
class Unreadable : public Error {
public:
    enum class Cause { Locked, Other };

    explicit Unreadable(const QString& clause, Cause cause = Cause::Other)
        : Error(Kind::Input, clause)
        , m_cause(cause)
    {}

    static Unreadable locked()
    {
        return Unreadable(Tr::tr("it is protected by a password"), Cause::Locked);
    }
    static Unreadable damaged() { return Unreadable(Tr::tr("it is damaged or incomplete")); }
    static Unreadable tooDeep()
    {
        return Unreadable(
            Tr::tr("its markup is nested deeper than the limit of %1").arg(limits::markupDepth));
    }
    static Unreadable tooLong()
    {
        return Unreadable(
            Tr::tr("its text is longer than the limit of %L1 characters").arg(limits::characters));
    }
    static Unreadable tooWide()
    {
        return Unreadable(
            Tr::tr("it has more than the limit of %L1 columns").arg(limits::tableColumns));
    }
    static Unreadable tooLarge(qint64 maxBytes)
    {
        return Unreadable(
            Tr::tr("it is larger than the limit of %L1 MB").arg(maxBytes / 1'000'000));
    }

    Cause cause() const { return m_cause; }
    QString about(const QString& file) const
    {
        return Tr::tr("%1 cannot be read: %2.").arg(file, message());
    }

private:
    Cause m_cause;
};

} // namespace pairmark
