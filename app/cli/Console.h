#pragma once

#include "core/base/Monitor.h"

#include <atomic>
#include <iosfwd>

namespace pairmark::cli {

/// Results go to standard output; progress, notices and errors to standard error.
class Console final : public Monitor {
public:
    Console(std::ostream& out, std::ostream& err, bool isTerminal,
            const std::atomic<bool>& interrupted);

    void print(const QString& lines);
    void write(const QByteArray& bytes);

    void progress(const Progress& progress) override;
    void announce(const QString& sentence) override { notice(sentence); }
    void notice(const QString& sentence) override;
    void found(const QStringList& features) override;
    bool isCancelled() const override { return m_interrupted; }

    void clearProgress();

private:
    std::ostream& m_out;
    std::ostream& m_err;
    bool m_isTerminal;
    const std::atomic<bool>& m_interrupted;
    qsizetype m_progressWidth = 0;
    QElapsedTimer m_sinceLogged;
    QString m_lastLogged;
    qsizetype m_featuresNamed = 0;
};

} // namespace pairmark::cli
