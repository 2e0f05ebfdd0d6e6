
#include "core/workflow/Subjects.h"

#include <QApplication>
#include <QTemporaryDir>

#include <gmock/gmock.h>

int main(int argc, char* argv[])
{
    // Tests see no display, and none of the user's settings, keys or keychain.
    const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.path().toLocal8Bit() + "/no-bus");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("PAIRMARK_API_KEY");

    testing::InitGoogleMock(&argc, argv);
    const QApplication application(argc, argv);
    pairmark::workflow::setUp();
    return RUN_ALL_TESTS();
}
