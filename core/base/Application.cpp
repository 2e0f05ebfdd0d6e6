#include "core/base/Application.h"

#include "core/base/Tr.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

// Resources in a static library are dropped by the linker unless something names them, and the
// macro that does so must stand outside any namespace.
static void linkResources() // NOLINT(misc-use-anonymous-namespace)
{
    Q_INIT_RESOURCE(resources);
    Q_INIT_RESOURCE(translations);
    Q_INIT_RESOURCE(words);
}

namespace pairmark {

namespace {

QString languageToUse()
{
    for (const QString& wanted : QStringList{chosenLanguage()} + QLocale::system().uiLanguages()) {
        if (QString code = wanted.section(u'-', 0, 0); languages().contains(code)) {
            return code;
        }
    }
    return u"en"_s;
}

/// English has a translation too, for its plural forms. Qt's own gives the standard buttons.
void installTranslators()
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    const QString code = languageToUse();
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_"_s + code,
          u":/translations/pairmark_"_s + code}) {
        if (auto* translator = new QTranslator(application); translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace

void setUpApplication()
{
    linkResources();
    QCoreApplication::setOrganizationName(u"pairmark"_s);
    QCoreApplication::setApplicationName(u"pairmark"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(PAIRMARK_VERSION));
    QSettings::setDefaultFormat(QSettings::IniFormat);

    installTranslators();
}

QMap<QString, QString> languages()
{
    return {{u"en"_s, u"English"_s}, {u"es"_s, u"Español"_s}, {u"fr"_s, u"Français"_s}};
}

QString chosenLanguage()
{
    return QSettings().value(u"language"_s).toString();
}

QString actingUser(const QString& given)
{
    const QString name =
        given.trimmed().isEmpty() ? QSettings().value(u"user"_s).toString() : given;
    return (name.trimmed().isEmpty() ? QDir::home().dirName() : name).simplified();
}

void rememberUser(const QString& name)
{
    QSettings().setValue(u"user"_s, name);
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue(u"language"_s, code);
    installTranslators();
}

} // namespace pairmark
