#include "app/cli/Console.h"

#include "core/base/Error.h"

#include <ostream>

namespace pairmark::cli {
namespace {

/// How often progress is written where it cannot be overwritten.
constexpr qint64 logIntervalMs = 2000;

/// Names come from files and models, and must not be able to command the terminal.
std::string printable(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n') {
            character = u' ';
        }
    }
    return text.toStdString();
}

} // namespace

Console::Console(std::ostream& out, std::ostream& err, bool isTerminal,
                 const std::atomic<bool>& interrupted)
    : m_out(out)
    , m_err(err)
    , m_isTerminal(isTerminal)
    , m_interrupted(interrupted)
{
    m_sinceLogged.start();
}

void Console::print(const QString& lines)
{
    write(QByteArray::fromStdString(printable(lines)) + '\n');
}

void Console::write(const QByteArray& bytes)
{
    clearProgress();
    if (!m_out.write(bytes.constData(), bytes.size()).flush()) {
        throw Error(Error::Kind::Storage, Tr::tr("Cannot write to standard output."));
    }
}

void Console::progress(const Progress& progress)
{
    if (m_isTerminal) {
        const QString line = progress.text();
        m_err << '\r' << printable(line.leftJustified(m_progressWidth)) << std::flush;
        m_progressWidth = line.size();
    } else if (m_sinceLogged.hasExpired(logIntervalMs) && progress.text() != m_lastLogged) {
        m_sinceLogged.restart();
        m_lastLogged = progress.text();
        notice(m_lastLogged);
    }
}

void Console::notice(const QString& sentence)
{
    clearProgress();
    m_err << printable(sentence) << '\n' << std::flush;
}

void Console::found(const QStringList& features)
{
    if (const QStringList fresh = features.mid(std::exchange(m_featuresNamed, features.size()));
        !fresh.isEmpty()) {
        notice(Tr::tr("Found %1.").arg(fresh.join(u", ")));
    }
}

void Console::clearProgress()
{
    if (m_progressWidth > 0) {
        m_err << '\r' << std::string(std::exchange(m_progressWidth, 0), ' ') << '\r' << std::flush;
    }
}

} // namespace pairmark::cli
