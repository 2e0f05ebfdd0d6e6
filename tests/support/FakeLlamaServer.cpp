// Stands in for llama-server: it takes the same arguments and key, loads for a moment, and then
// serves the simulated judge. It writes its process id and arguments beside the model file.

#include "core/base/Application.h"
#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "tests/support/LoopbackServer.h"

#include <atomic>
#include <iostream>

int main(int argc, char* argv[])
{
    using namespace pairmark;
    using test::Response;
    const QCoreApplication application(argc, argv);
    setUpApplication();
    const QStringList arguments = QCoreApplication::arguments();
    const auto option = [&](const QString& name) {
        return arguments.value(arguments.indexOf(name) + 1);
    };
    const QString model = option(u"--model"_s);
    if (readFile(model).contains("corrupt")) {
        std::cerr << "loading\nerror loading model: tensor data is not within the file\nexiting\n";
        return 1;
    }
    writeFile(model + u".run"_s, (QString::number(QCoreApplication::applicationPid()) + u' '
                                  + arguments.mid(1).join(u' '))
                                     .toUtf8());

    std::atomic<int> polls = 0;
    test::LoopbackServer server(option(u"--port"_s).toInt());
    server.interceptGets([&](const auto& request) {
        return request.path == "/health" ? Response({++polls < 3 ? 503 : 200, "{}"}) : Response();
    });
    server.intercept([&](const auto& request) {
        const bool mayAsk = polls >= 3
                            && request.header("authorization")
                                   == "Bearer " + qgetenv("LLAMA_API_KEY").toStdString();
        return mayAsk ? Response() : Response({401, "{}"});
    });
    return QCoreApplication::exec();
}
