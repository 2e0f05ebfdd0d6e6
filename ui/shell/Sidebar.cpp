#include "ui/shell/Sidebar.h"

#include "core/judge/JudgeSettings.h"
#include "core/marks/Marks.h"
#include "core/stats/Fit.h"
#include "core/workflow/Presets.h"
#include "ui/common/Widgets.h"
#include "ui/shell/StepDelegate.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QListWidget>
#include <QSettings>

#include <algorithm>

namespace pairmark::ui {

namespace {

using workflow::Step;

constexpr QLatin1StringView showsAllSetting("showsAllSteps");

/// Empty while the step has nothing to show for itself.
QString standingOf(Step step, const workflow::Overview& overview)
{
    const auto counted = [](auto count, const QString& text) {
        return count > 0 ? text : QString();
    };
    const JudgeSettings& judge = overview.settings.judge;
    const int items = int(overview.items.size());
    const int answered = int(overview.status.comparisons.answered);
    const int features = int(overview.rubric().rubric().size());
    const int scored = int(
        std::ranges::count(overview.published().overall.scores, true, &stats::Estimate::isKnown));
    const int marked = int(std::ranges::count(overview.marks.marks, true, &Mark::isGiven));
    const int approved = int(overview.casework.claims.mustHaves().size())
                         + int(std::ranges::count(overview.features, true, [](const Feature& each) {
                               return each.approval.isGiven();
                           }));
    const int decided = int(overview.casework.decisions.size());
    switch (step) {
    case Step::Items:
        return counted(items, Tr::tr("%Ln item(s)", nullptr, items));
    case Step::Judge:
        return judge.provider == simulatedProvider ? Tr::tr("simulated")
                                                   : QFileInfo(judge.model).fileName();
    case Step::Job:
        return counted(approved, Tr::tr("%Ln approved", nullptr, approved));
    case Step::Shortlist:
        return counted(decided, Tr::tr("%Ln decided", nullptr, decided));
    case Step::Compare:
        return counted(answered, Tr::tr("%Ln comparison(s)", nullptr, answered));
    case Step::Rubric:
        return counted(features, Tr::tr("%Ln feature(s)", nullptr, features));
    case Step::Scores:
        return counted(scored, Tr::tr("%Ln item(s) scored", nullptr, scored));
    case Step::Freeze:
        return overview.frozen() ? Tr::tr("frozen as “%1”").arg(overview.frozen()->scale)
                                 : QString();
    case Step::Marks:
        return counted(marked, Tr::tr("%Ln item(s) marked", nullptr, marked));
    default:
        return {};
    }
}

} // namespace

Sidebar::Sidebar(const Document& document, const QStringList& titles)
    : m_document(document)
    , m_steps(named(new QListWidget, "steps"))
    , m_showsAll(named(new QCheckBox(Tr::tr("Show every tool")), "showAllSteps"))
{
    setFixedWidth(fontMetrics().averageCharWidth() * 24 + 44);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_steps->setAccessibleName(Tr::tr("Steps"));
    m_steps->setFrameShape(QFrame::NoFrame);
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_steps->setItemDelegate(new StepDelegate(this));
    for (const QString& title : titles) {
        auto* entry = new QListWidgetItem(title);
        entry->setData(StepDelegate::stepRole, m_steps->count());
        m_steps->addItem(entry);
    }
    m_showsAll->setChecked(QSettings().value(showsAllSetting).toBool());

    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(10, 0, 10, 10);
    foot->addWidget(m_showsAll);
    foot->addWidget(buildAdvice());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_steps, 1);
    layout->addLayout(foot);

    const auto choose = [this] { emit chosen(current()); };
    connect(m_steps, &QListWidget::currentRowChanged, this, choose);
    connect(m_steps, &QListWidget::itemClicked, this, choose);
    connect(&document, &Document::changed, this, &Sidebar::showSteps);
    connect(this, &Sidebar::chosen, this, &Sidebar::showSteps);
    connect(m_showsAll, &QCheckBox::toggled, this, [this](bool showsAll) {
        QSettings().setValue(showsAllSetting, showsAll);
        showSteps();
    });
}

Step Sidebar::current() const
{
    return Step(m_steps->currentIndex().data(StepDelegate::stepRole).toInt());
}

void Sidebar::setCurrent(Step step)
{
    m_steps->currentItem() == entryOf(step) ? emit chosen(step)
                                            : m_steps->setCurrentItem(entryOf(step));
}

QListWidgetItem* Sidebar::entryOf(Step step) const
{
    return m_steps->item(m_steps->model()
                             ->match(m_steps->model()->index(0, 0), StepDelegate::stepRole,
                                     int(step), 1, Qt::MatchExactly)
                             .front()
                             .row());
}

void Sidebar::putInOrder(bool hasRubricFirst)
{
    const int from = m_steps->row(entryOf(Step::Rubric));
    if (const int to = int(hasRubricFirst ? Step::Judge : Step::Rubric); from != to) {
        const QSignalBlocker quiet(m_steps);
        QListWidgetItem* shown = m_steps->currentItem();
        m_steps->insertItem(to, m_steps->takeItem(from));
        m_steps->setCurrentItem(shown);
    }
}

QWidget* Sidebar::buildAdvice()
{
    QLabel* sentence = plainLabel({}, "advice");
    QPushButton* go = button(Tr::tr("Take me there"), "followAdvice", this,
                             [this] { setCurrent(m_document.overview()->status.next.step); });
    QFrame* frame = card();
    frame->setBackgroundRole(QPalette::Window);
    frame->layout()->addWidget(headingLabel(Tr::tr("Next"), 1));
    frame->layout()->addWidget(sentence);
    frame->layout()->addWidget(go);
    const auto update = [=, this] {
        const workflow::Advice& advice = m_document.overview()->status.next;
        sentence->setText(m_document.isAsking() ? Tr::tr("Wait for the judge.") : advice.sentence);
        go->setVisible(advice.step != current() && !m_document.isAsking());
    };
    connect(&m_document, &Document::changed, this, update);
    connect(&m_document, &Document::busyChanged, this, update);
    connect(&m_document, &Document::progressed, this, update);
    connect(this, &Sidebar::chosen, this, update);
    return frame;
}

void Sidebar::showSteps()
{
    const workflow::Overview& overview = *m_document.overview();
    const workflow::Preset preset = workflow::findPreset(overview.settings.preset);
    const Step next = overview.status.next.step;
    putInOrder(preset.isShort());
    for (int index = 0; index < m_steps->count(); ++index) {
        const auto step = Step(index);
        const QString standing = standingOf(step, overview);
        const auto place = std::ranges::find(preset.path, step);
        QListWidgetItem* entry = entryOf(step);
        entry->setData(StepDelegate::numberRole,
                       place == preset.path.end() ? 0 : int(place - preset.path.begin()) + 1);
        entry->setData(StepDelegate::standingRole, standing);
        entry->setData(Qt::AccessibleDescriptionRole, standing);
        entry->setData(StepDelegate::isDoneRole, !standing.isEmpty() && step != next);
        entry->setData(StepDelegate::isNextRole, step == next);
        // The judge's pages stay in reach until it has done its work.
        const bool isOwed = (step == Step::Judge || step == Step::Compare) && next <= Step::Rubric
                            && next != Step::Items;
        // A job's own pages do the work of the others.
        const bool isOffered = overview.job.isEmpty()
                                   ? std::ranges::contains(preset.extras, step)
                                   : step == Step::Job || step == Step::Shortlist;
        entry->setHidden(place == preset.path.end() && step != next && step != current() && !isOwed
                         && !m_showsAll->isChecked() && !isOffered);
    }
    emit toolsShown(m_showsAll->isChecked() || !preset.isShort());
    m_showsAll->setVisible(!overview.job.isEmpty()
                           || std::ssize(preset.path) + std::ssize(preset.extras)
                                  < m_steps->count());
}

} // namespace pairmark::ui
