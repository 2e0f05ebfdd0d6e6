#include "ui/welcome/WelcomePage.h"

#include "core/base/Files.h"
#include "core/workflow/Presets.h"
#include "ui/common/Widgets.h"
#include "ui/welcome/RecentProjects.h"

#include <QCommandLinkButton>
#include <QFileInfo>
#include <QListWidget>

namespace pairmark::ui {

WelcomePage::WelcomePage()
    : m_recentHeading(headingLabel(Tr::tr("Recent projects"), 1.1))
    , m_recent(named(new QListWidget, "recent"))
{
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(u":/icons/pairmark.svg"_s).pixmap(56));
    m_recent->setMaximumHeight(150);
    m_recent->setSpacing(2);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setAccessibleName(m_recentHeading->text());
    for (const auto signal : {&QListWidget::itemActivated, &QListWidget::itemClicked}) {
        connect(m_recent, signal, this, [this](const QListWidgetItem* item) {
            emit recentChosen(item->data(Qt::UserRole).toString());
        });
    }

    auto* presets = new QHBoxLayout;
    for (const workflow::Preset& preset : workflow::presets()) {
        auto* choice = new QCommandLinkButton(preset.name, preset.purpose);
        choice->setObjectName(preset.id + u"Preset"_s);
        choice->setIcon({});
        choice->setIconSize({0, 0});
        choice->setFixedHeight(6 * fontMetrics().lineSpacing());
        connect(choice, &QPushButton::clicked, this,
                [this, id = preset.id] { emit presetChosen(id); });
        QFrame* frame = card();
        frame->layout()->setContentsMargins({});
        frame->layout()->addWidget(choice);
        presets->addWidget(frame, 1);
    }

    auto* column = new QWidget;
    column->setFixedWidth(760);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(10);
    layout->addStretch(2);
    layout->addLayout(row({logo, headingLabel(Tr::tr("Pairmark"), 2.6), nullptr}));
    layout->addWidget(plainLabel(
        Tr::tr("Import a pile of essays or cover letters. A language model compares them in "
               "pairs; Pairmark finds the rubric in the differences that it cites, and "
               "scores every text with error bars.")));
    QHBoxLayout* sample = row({primary(
        button(Tr::tr("Try the &sample"), "trySample", this, [this] { emit sampleChosen(); }))});
    sample->setSpacing(12);
    sample->addWidget(
        hintLabel(Tr::tr(
            "200 invented cover letters and a simulated judge. It needs no key and no network.")),
        1);
    layout->addLayout(sample);
    layout->addSpacing(10);
    layout->addWidget(headingLabel(Tr::tr("Start with your own texts"), 1.1));
    layout->addLayout(presets);
    layout->addWidget(hintLabel(Tr::tr("Choose the kind and then the files, or drop them here. The "
                                       "project is saved as you go, among your documents.")));
    layout->addLayout(row(
        {button(Tr::tr("&Open a project…"), "openProject", this, [this] { emit openChosen(); }),
         button(Tr::tr("&New empty project…"), "newProject", this, [this] { emit newChosen(); }),
         nullptr}));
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
