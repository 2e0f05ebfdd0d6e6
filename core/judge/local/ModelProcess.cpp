#include "core/judge/local/ModelProcess.h"

#include "core/base/Error.h"
#include "core/base/Files.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace pairmark {
namespace {

QString findProgram()
{
    const QString name = u"pairmark-llama"_s;
    for (const QString& path :
         {qEnvironmentVariable("PAIRMARK_LLAMA"),
          QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()}),
          QStandardPaths::findExecutable(name)}) {
        if (QFileInfo(path).isExecutable()) {
            return path;
        }
    }
    throw inputError(Tr::tr("A model file needs the program pairmark-llama, which this Pairmark "
                            "was built without; run packaging/get-llama, and build again."));
}

} // namespace

ModelProcess::ModelProcess(QString modelPath)
    : m_program(findProgram())
    , m_modelPath(std::move(modelPath))
{
    m_process.setStandardErrorFile(QProcess::nullDevice());
}

ModelProcess::~ModelProcess()
{
    m_process.kill();
    m_process.waitForFinished();
}

Json ModelProcess::ask(const Json& request, const Monitor& monitor)
{
    // It ends with its input, so it does not outlive a Pairmark that is killed.
    if (m_process.state() == QProcess::NotRunning) {
        m_process.start(m_program, {QFileInfo(m_modelPath).absoluteFilePath()});
    }
    m_process.write(jsonText(request).toUtf8() + '\n');
    while (!m_process.canReadLine() && m_process.state() != QProcess::NotRunning) {
        monitor.throwIfCancelled();
        m_process.waitForReadyRead(100);
    }
    std::optional<Json> answer = parseJson(m_process.readLine());
    if (!answer || answer->contains("error")) {
        monitor.throwIfCancelled();
        throw Error(Error::Kind::Judge,
                    Tr::tr("%1 cannot be used: %2.")
                        .arg(shownPath(m_modelPath), answer ? stringAt(*answer, "/error")
                                                            : Tr::tr("pairmark-llama stopped")));
    }
    return *std::move(answer);
}

} // namespace pairmark
