#include "core/base/Application.h"
#include "ui/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char* argv[])
{
    using namespace pairmark;
    const QApplication application(argc, argv);
    setUpApplication();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"project"_s, Tr::tr("A project file to open"), u"[project]"_s);
    parser.process(application);

    ui::MainWindow window;
    window.show();
    if (!parser.positionalArguments().isEmpty()) {
        window.openProject(parser.positionalArguments().constFirst());
    }
    return QApplication::exec();
}
