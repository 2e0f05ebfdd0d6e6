#pragma once

#include "core/judge/protocols/HttpClient.h"

#include <QProcess>

namespace pairmark {

/// A llama-server child that listens on loopback, behind a key of its own, for as long as this
/// lives.
class LocalServer {
public:
    /// Returns once the model has loaded.
    LocalServer(const QString& modelPath, qint64 contextTokens, int concurrency, Monitor& monitor);
    ~LocalServer();
    Q_DISABLE_COPY_MOVE(LocalServer)

    const Account& account() const { return m_account; }
    /// As asked for. The model's own may be shorter.
    qint64 contextTokens() const { return m_contextTokens; }

private:
    void waitUntilReady(Monitor& monitor);
    void stop();

    Account m_account;
    qint64 m_contextTokens;
    QProcess m_process;
    QByteArray m_lastOutput;
};

/// The llama-server that the user chose, or else the one on the PATH. Throws, saying how to get it,
/// if there is none. A project file has no say in this.
QString findServerProgram();
void chooseServerProgram(const QString& path);

/// Whether it is a GGUF file that can be read.
bool isModelFile(const QString& path);
/// Tells model files apart, even those with one name.
QString modelFileIdentity(const QString& path);

} // namespace pairmark
