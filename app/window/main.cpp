#include "core/base/Tr.h"
#include "core/workflow/Subjects.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>

namespace {

using namespace pairmark;

/// On macOS, a double click on a project arrives as an event instead of an argument.
class FileOpener final : public QObject {
public:
    explicit FileOpener(ui::ProjectFiles& files)
        : m_files(files)
    {
        QCoreApplication::instance()->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::FileOpen) {
            m_files.open(static_cast<QFileOpenEvent*>(event)->file());
        }
        return event->type() == QEvent::FileOpen;
    }

private:
    ui::ProjectFiles& m_files;
};

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    workflow::setUp();
    QGuiApplication::setDesktopFileName(u"pairmark"_s);

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"project"_s, Tr::tr("A project file to open"), u"[project]"_s);
    parser.process(application);

    ui::MainWindow window;
    const FileOpener opener(window.files());
    window.show();
    if (!parser.positionalArguments().isEmpty()) {
        window.files().open(parser.positionalArguments().constFirst());
    }
    return QApplication::exec();
}
