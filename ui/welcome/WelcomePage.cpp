#include "ui/welcome/WelcomePage.h"

#include "core/base/Files.h"
#include "ui/common/Widgets.h"
#include "ui/welcome/RecentProjects.h"

#include <QFileInfo>
#include <QListWidget>

namespace pairmark::ui {

WelcomePage::WelcomePage()
    : m_recentHeading(headingLabel(Tr::tr("Recent projects"), 1.1))
    , m_recent(named(new QListWidget, "recent"))
{
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(u":/icons/pairmark.svg"_s).pixmap(56));
    m_recent->setMaximumHeight(190);
    m_recent->setSpacing(2);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_recent, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        emit recentChosen(item->data(Qt::UserRole).toString());
    });

    auto* column = new QWidget;
    column->setFixedWidth(580);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(14);
    layout->addStretch(2);
    layout->addLayout(row({logo, headingLabel(Tr::tr("Pairmark"), 2.6), nullptr}));
    layout->addWidget(plainLabel(
        Tr::tr("Import a pile of essays or cover letters. A language model compares them in "
               "pairs; Pairmark finds the rubric in the differences that it cites, and "
               "scores every text with error bars.")));
    layout->addLayout(
        row({primary(button(Tr::tr("Try the &sample"), "trySample", this,
                            [this] { emit sampleChosen(); })),
             button(Tr::tr("&New project…"), "newProject", this, [this] { emit newChosen(); }),
             button(Tr::tr("&Open a project…"), "openProject", this, [this] { emit openChosen(); }),
             nullptr}));
    layout->addWidget(hintLabel(Tr::tr("The sample is 200 invented cover letters and a simulated "
                                       "judge. It needs no key and no network.")));
    layout->addSpacing(10);
    layout->addWidget(m_recentHeading);
    layout->addWidget(m_recent);
    layout->addStretch(3);
    setLayout(row({nullptr, column, nullptr}));
}

void WelcomePage::showEvent(QShowEvent* event)
{
    m_recent->clear();
    for (const QString& path : recentProjects()) {
        const QFileInfo file(path);
        auto* item = new QListWidgetItem(
            Tr::tr("%1  —  %2").arg(file.completeBaseName(), shownPath(file.path())), m_recent);
        item->setData(Qt::UserRole, path);
    }
    m_recentHeading->setVisible(m_recent->count() > 0);
    m_recent->setVisible(m_recent->count() > 0);
    QWidget::showEvent(event);
}

} // namespace pairmark::ui
