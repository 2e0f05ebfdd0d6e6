#include "core/base/Application.h"

#include "core/base/Tr.h"

#include <QSettings>
#include <QTranslator>

// Resources in a static library are dropped by the linker unless something names them, and the
// macro that does so must stand outside any namespace.
static void linkResources() // NOLINT(misc-use-anonymous-namespace)
{
    Q_INIT_RESOURCE(resources);
    Q_INIT_RESOURCE(translations);
}

namespace pairmark {

void setUpApplication()
{
    linkResources();
    QCoreApplication::setOrganizationName(u"pairmark"_s);
    QCoreApplication::setApplicationName(u"pairmark"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(PAIRMARK_VERSION));
    QSettings::setDefaultFormat(QSettings::IniFormat);

    // English needs a translation too, for its plural forms.
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(u":/translations/pairmark_en.qm"_s)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace pairmark
