#include "ui/judge/JudgePage.h"

#include "core/base/Error.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/JudgeTools.h"
#include "core/rubric/JudgeTest.h"
#include "core/workflow/Presets.h"
#include "ui/common/Widgets.h"
#include "ui/judge/ConnectionForm.h"
#include "ui/judge/LimitsForm.h"

#include <QApplication>
#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace pairmark::ui {

JudgePage::JudgePage(Document& document, Launcher& launcher)
    : Page(
          document, Tr::tr("Judge"),
          Tr::tr("The language model that compares the texts, and what it should know about them."))
    , m_launcher(launcher)
    , m_preset(named(new QComboBox, "preset"))
    , m_task(named(new QPlainTextEdit, "task"))
{
    for (const workflow::Preset& preset : workflow::presets()) {
        m_preset->addItem(preset.name, preset.id);
    }
    m_task->setTabChangesFocus(true);
    m_task->setFixedHeight(4 * fontMetrics().lineSpacing() + 8);
    setFocusProxy(m_task);

    auto* fields = new QWidget;
    fields->setMaximumWidth(900);
    auto* form = new QFormLayout(fields);
    form->setContentsMargins(0, 8, 8, 0);
    form->setVerticalSpacing(8);
    form->addRow(Tr::tr("Kind of te&xts"), m_preset);
    form->addRow(Tr::tr("&Task"), m_task);
    form->addRow(QString(),
                 hintLabel(Tr::tr("The essay question or the job, and who wrote the texts.")));
    m_connection = new ConnectionForm(document, launcher.keys(), *form, this);
    form->addRow(QString(),
                 row({button(Tr::tr("Test the &judge"), "testJudge", this, [this] { testJudge(); }),
                      nullptr}));

    auto* advanced = new QWidget;
    auto* rest = new QFormLayout(advanced);
    m_limits = new LimitsForm(document, *rest, this);
    m_plan = std::make_unique<PlanForm>(*rest);
    form->addRow(folded(Tr::tr("Cost cap and advanced settings"), advanced));

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(new QWidget);
    auto* column = new QVBoxLayout(scroller->widget());
    column->setContentsMargins({});
    column->addWidget(fields);
    column->addStretch(1);
    body().addWidget(scroller, 1);
    body().addLayout(row({nullptr, nextButton([this] {
                              return std::ranges::contains(
                                         workflow::findPreset(overview().settings.preset).path,
                                         Step::Job)
                                             && !overview().results
                                         ? Onward{Tr::tr("Next: the job"), Step::Job}
                                         : Onward{Tr::tr("Next: see the cost"), Step::Compare};
                          })}));

    connect(m_preset, &QComboBox::activated, this, [this] {
        Settings settings = typedSettings();
        workflow::findPreset(settings.preset).applyTo(settings);
        showPreset(settings);
        saveSettings();
    });
    connect(m_connection, &ConnectionForm::chosen, this, &JudgePage::saveSettings);
    connect(m_connection, &ConnectionForm::modelsWanted, this, &JudgePage::listModels);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* left) {
        if (isAncestorOf(left)) {
            saveSettings();
        }
    });
    connect(&document, &Document::switched, this, &JudgePage::load);
    // Borrowing a scale also brings its judge.
    connect(&document, &Document::finished, this, [this, &document](const Outcome& outcome) {
        if (outcome.succeeded && !m_hasFailed && !isVisible() && !document.isBusy()) {
            load();
        }
    });
    load();
}

void JudgePage::load()
{
    const Settings& settings = overview().settings;
    m_task->setPlainText(settings.task);
    m_connection->load(settings.judge);
    showPreset(settings);
    m_saved = typedSettings();
    m_hasFailed = false;
}

void JudgePage::showPreset(const Settings& settings)
{
    const workflow::Preset preset = workflow::findPreset(settings.preset);
    m_preset->setCurrentIndex(m_preset->findData(preset.id));
    m_task->setPlaceholderText(Tr::tr("For example: %1").arg(preset.exampleTask));
    m_limits->load(settings);
    m_plan->load(settings.plan);
}

Settings JudgePage::typedSettings() const
{
    Settings settings{.preset = m_preset->currentData().toString(),
                      .task = m_task->toPlainText(),
                      .plan = m_plan->typed()};
    m_connection->readInto(settings.judge);
    m_limits->readInto(settings);
    return settings;
}

void JudgePage::save()
{
    // Not on leaving its field, when the endpoint that it belongs to may be still to come.
    m_connection->saveKey();
    saveSettings();
}

void JudgePage::saveSettings()
{
    const Settings typed = typedSettings();
    if ((typed == m_saved && !m_hasFailed) || document().path().isEmpty()) {
        return;
    }
    const JudgeSettings before = m_hasFailed ? overview().settings.judge : m_saved.judge;
    m_saved = typed;
    const bool choseDestination = typed.judge.provider == localProvider
                                      ? typed.judge.model != before.model
                                      : typed.judge.endpoint != before.endpoint;
    document().edit(
        [=](Project& project, Monitor&) {
            // In two steps, so that a mistyped endpoint does not cost the user the task.
            Settings settings = readSettings(project);
            settings.preset = typed.preset;
            settings.task = typed.task;
            settings.perItem = typed.perItem;
            settings.plan = typed.plan;
            settings.judge.maxCostUsd = typed.judge.maxCostUsd;
            pairmark::saveSettings(project, settings);
            settings.judge = typed.judge;
            pairmark::saveSettings(project, settings);
            if (choseDestination) {
                approveJudge(project);
            }
        },
        [=, this](const Outcome& outcome) {
            // So that it is tried again, and not taken for saved.
            m_hasFailed = !outcome.error.isEmpty();
        });
}

void JudgePage::saveAndLaunch(const Launcher::Step& step, const Document::Then& then)
{
    save();
    // This waits its turn behind the saving, and repeats the error if that has failed.
    document().start([](const QString&, Monitor&) {},
                     [=, this](const Outcome&) {
                         m_hasFailed ? saveSettings() : m_launcher.launchLive(this, step, then);
                     });
}

void JudgePage::listModels()
{
    const auto names = std::make_shared<QStringList>();
    const auto list = [names](Project& project, const Access& access, Monitor& monitor) {
        *names = listModelNames(project, access.key, monitor);
        monitor.notice(
            Tr::tr("Found %Ln model(s); choose one from the list.", nullptr, int(names->size())));
    };
    saveAndLaunch(list, [this, names](const Outcome&) { m_connection->offerModels(*names); });
}

void JudgePage::testJudge()
{
    saveAndLaunch([](Project& project, const Access& access, Monitor& monitor) {
        monitor.notice(pairmark::testJudge(project, access, monitor));
    });
}

void JudgePage::hideEvent(QHideEvent* event)
{
    save();
    Page::hideEvent(event);
}

} // namespace pairmark::ui
