#include "core/judge/local/LocalServer.h"

#include "core/base/Error.h"
#include "core/base/Files.h"

#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QTcpServer>
#include <QUuid>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>

#include <csignal>
#endif

namespace pairmark {
namespace {

using namespace std::chrono_literals;

constexpr QLatin1StringView programSetting("llamaServer");

Account freshAccount()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    // The key keeps other users of this computer from the texts in the server's cache.
    return {providerNamed(u"local"), Endpoint(u"http://127.0.0.1:%1/v1"_s.arg(probe.serverPort())),
            QUuid::createUuid().toString(QUuid::Id128)};
}

} // namespace

LocalServer::LocalServer(const QString& modelPath, qint64 contextTokens, int concurrency,
                         Monitor& monitor)
    : m_account(freshAccount())
    , m_contextTokens(contextTokens)
{
    // Settings that only newer builds know go in the environment, which older ones ignore.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove(u"PAIRMARK_API_KEY"_s);
    environment.insert(u"LLAMA_API_KEY"_s, m_account.key);
    environment.insert(u"LLAMA_OFFLINE"_s, u"1"_s);
    environment.insert(u"LLAMA_ARG_REASONING"_s, u"off"_s);
    m_process.setProcessEnvironment(environment);
#ifdef Q_OS_LINUX
    // Even if Pairmark is killed, the model must not stay in memory.
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
    QObject::connect(&m_process, &QProcess::readyRead, &m_process,
                     [this] { m_lastOutput = (m_lastOutput + m_process.readAll()).right(4000); });

    // The server divides its context between its slots.
    m_process.start(findServerProgram(),
                    {u"--model"_s, QFileInfo(modelPath).absoluteFilePath(), u"--host"_s,
                     u"127.0.0.1"_s, u"--port"_s,
                     QString::number(QUrl(m_account.endpoint.text()).port()), u"--ctx-size"_s,
                     QString::number(contextTokens * concurrency), u"--parallel"_s,
                     QString::number(concurrency)});
    try {
        waitUntilReady(monitor);
    } catch (const Error&) {
        stop();
        throw;
    }
}

LocalServer::~LocalServer()
{
    stop();
}

void LocalServer::stop()
{
    // It has nothing to save.
    m_process.kill();
    m_process.waitForFinished();
}

void LocalServer::waitUntilReady(Monitor& monitor)
{
    monitor.progress({.activity = Tr::tr("Loading the model")});
    HttpClient client(m_account);
    const HttpRequest health{.url = QUrl(m_account.endpoint.origin() + u"/health"_s),
                             .silenceLimit = 5s};
    while (client.exchange(health, monitor).status != 200) {
        if (m_process.state() == QProcess::NotRunning) {
            const QStringList lines =
                QString::fromUtf8(m_lastOutput).split(u'\n', Qt::SkipEmptyParts);
            const QString cause =
                lines.filter(u"error"_s, Qt::CaseInsensitive)
                    .value(0, lines.value(lines.size() - 1, m_process.errorString()));
            throw Error(
                Error::Kind::Judge,
                Tr::tr("llama-server stopped before it was ready: %1.").arg(cause.simplified()));
        }
        waitFor(100ms, monitor);
    }
}

QString findServerProgram()
{
    const QString chosen = QSettings().value(programSetting).toString();
    QString program = QFileInfo(chosen).isExecutable()
                          ? chosen
                          : QStandardPaths::findExecutable(u"llama-server"_s);
    if (program.isEmpty()) {
        // A program that the Finder starts does not have Homebrew's folders on its PATH.
        program = QStandardPaths::findExecutable(u"llama-server"_s,
                                                 {u"/opt/homebrew/bin"_s, u"/usr/local/bin"_s});
    }
    if (program.isEmpty()) {
        throw inputError(Tr::tr(
            "llama-server was not found; install llama.cpp (“brew install llama.cpp” on macOS or "
            "Linux, "
            "“winget install llama.cpp” on Windows, or “conda install -c conda-forge llama.cpp”), "
            "and tell Pairmark where it is if it is not on the PATH."));
    }
    return program;
}

void chooseServerProgram(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isFile() || !file.isExecutable()) {
        throw inputError(Tr::tr("%1 is not a program.").arg(shownPath(path)));
    }
    QSettings().setValue(programSetting, file.absoluteFilePath());
}

bool isModelFile(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(4) == "GGUF";
}

QString modelFileIdentity(const QString& path)
{
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    // Its size and a stretch of its weights, because reading gigabytes would take too long.
    file.seek(file.size() / 2);
    const QByteArray digest = sha256(QByteArray::number(file.size()) + file.read(1 << 16));
    return u"%1 #%2"_s.arg(QFileInfo(path).fileName(),
                           QString::fromLatin1(digest.first(3).toHex()));
}

} // namespace pairmark
