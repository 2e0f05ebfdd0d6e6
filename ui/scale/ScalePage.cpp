#include "ui/scale/ScalePage.h"

#include "core/rubric/scores/Explanations.h"
#include "core/scale/Borrowing.h"
#include "core/scale/Freezing.h"
#include "core/scale/LateItems.h"
#include "core/workflow/NextVersion.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/ReportView.h"
#include "ui/common/Widgets.h"
#include "ui/items/Importer.h"
#include "ui/run/Launcher.h"

#include <QCheckBox>
#include <QLineEdit>

namespace pairmark::ui {

ScalePage::ScalePage(Document& document, Launcher& launcher, Importer& importer)
    : Page(document, Tr::tr("Freeze"),
           Tr::tr("Freeze the scores before you hand them out. They then never move, and work that "
                  "arrives "
                  "late is scored on the same scale."))
    , m_launcher(launcher)
    , m_name(named(new QLineEdit, "scaleName"))
    , m_checkDrift(new QCheckBox(Tr::tr("First &check that the judge still agrees with the scale")))
{
    buildFreezing();
    buildNextVersion();
    buildLateScoring(importer);
    body().addStretch();
}

void ScalePage::addCard(const QString& heading, std::initializer_list<QWidget*> parts,
                        QLayout* controls)
{
    QFrame* frame = card();
    auto* column = static_cast<QVBoxLayout*>(frame->layout());
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(12);
    column->addWidget(headingLabel(heading, 1.1));
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    column->addLayout(controls);
    body().addWidget(frame);
}

void ScalePage::buildFreezing()
{
    auto* divergence = new Banner("divergence");
    QLabel* state = plainLabel({}, "scaleState");
    QPushButton* freeze =
        primary(button(Tr::tr("&Freeze the scores"), "freeze", this, [this] { this->freeze(); }));
    QPushButton* borrow = button(Tr::tr("&Use another project's scale…"), "borrowScale", this,
                                 [this] { borrowScale(); });
    borrow->setToolTip(
        Tr::tr("Score this pile on the scale of an earlier one, such as last term's class"));
    m_name->setFixedWidth(260);
    body().addWidget(divergence);
    m_name->setAccessibleName(Tr::tr("The scale's name"));
    addCard(Tr::tr("The scale"), {state}, row({m_name, freeze, nullptr, borrow}));
    setFocusProxy(freeze);

    keepCurrent([=, this] {
        const Results* frozen = overview().frozen();
        const QString change = frozen ? changeText(*frozen) : QString();
        divergence->say(change.isEmpty() ? QStringList() : QStringList{change},
                        Banner::Tone::Warning);
        state->setText(
            frozen ? Tr::tr("The scale “%1” is in use, with the overall score and %n feature(s).",
                            nullptr, int(frozen->rubric().size()))
                         .arg(frozen->scale)
                   : Tr::tr("Nothing is frozen yet: the scores still follow every change."));
        m_name->setPlaceholderText(frozen ? nextScaleName(overview().status.scales)
                                          : Tr::tr("A name, if you like"));
        const bool canFreeze =
            overview().results && (!frozen || frozen->isBorrowed || !change.isEmpty());
        m_name->setEnabled(canFreeze);
        freeze->setText(frozen ? Tr::tr("&Freeze a new version") : Tr::tr("&Freeze the scores"));
        freeze->setEnabled(canFreeze && !document().isBusy());
        borrow->setEnabled(!document().isBusy());
    });
}

void ScalePage::buildNextVersion()
{
    auto* view = new ReportView(document(), "nextVersion");
    view->setAccessibleName(Tr::tr("What a new version would change"));
    view->setSource([](Project& project, Monitor& monitor) {
        return Findings{workflow::previewNextVersion(project, monitor)
                            .value_or(workflow::NextVersion())
                            .report};
    });
    body().addWidget(view, 100);
    keepCurrent([=, this] {
        const Results* frozen = overview().frozen();
        view->setVisible(frozen && overview().results
                         && (frozen->isBorrowed || frozen->change != Results::Change::None));
    });
}

void ScalePage::buildLateScoring(Importer& importer)
{
    QLabel* preview = plainLabel({}, "latePreview");
    QPushButton* score = primary(
        button(Tr::tr("&Score the late items"), "scoreLate", this, [this] { scoreLateItems(); }));
    m_checkDrift->setChecked(true);
    addCard(Tr::tr("Late items"), {preview, m_checkDrift},
            row({button(Tr::tr("&Import late items…"), "importLate", this,
                        [&importer] { importer.chooseFiles(); }),
                 score, nullptr}));

    const auto update = [=, this] {
        const Preview& late = overview().latePreviews.at(int(m_launcher.delivery()));
        const bool hasLate = overview().status.lateItems > 0;
        preview->setText(
            hasLate ? late.text
                    : Tr::tr("Items that you import after freezing wait here to be scored."));
        m_checkDrift->setEnabled(late.calls > 0);
        score->setEnabled(hasLate && !document().isBusy());
    };
    connect(&m_launcher, &Launcher::deliveryChanged, this, update);
    keepCurrent(update);
}

void ScalePage::freeze()
{
    const bool isSuggested = overview().frozen() != nullptr && m_name->text().trimmed().isEmpty();
    const auto job = [name = isSuggested ? m_name->placeholderText()
                                         : m_name->text()](Project& project, Monitor& monitor) {
        monitor.notice(pairmark::freeze(project, name, monitor));
    };
    document().edit(job, [this](const Outcome& outcome) {
        if (outcome.succeeded) {
            m_name->clear();
        }
    });
}

void ScalePage::borrowScale()
{
    askForFile(this, Tr::tr("Use another project's scale"), projectFilter(),
               [this](const QStringList& paths) {
                   document().edit([other = paths.front()](Project& project, Monitor& monitor) {
                       monitor.notice(pairmark::borrowScale(project, other));
                   });
               });
}

void ScalePage::scoreLateItems()
{
    const auto step = [ignoreDrift = !m_checkDrift->isChecked()](
                          Project& project, const Access& access, Monitor& monitor) {
        const std::size_t scored =
            pairmark::scoreLateItems(project, access, ignoreDrift, monitor).size();
        monitor.notice(Tr::tr("Scored %Ln late item(s).", nullptr, int(scored)));
    };
    m_launcher.launch(this, step, [this](const Outcome& outcome) {
        if (outcome.succeeded && isVisible()) {
            emit stepWanted(Step::Scores);
        }
    });
}

} // namespace pairmark::ui
