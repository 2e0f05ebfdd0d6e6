#include "ui/judge/JudgePage.h"

#include "core/base/Error.h"
#include "core/workflow/Choices.h"
#include "core/workflow/JudgeTools.h"
#include "ui/common/Widgets.h"
#include "ui/judge/ConnectionForm.h"
#include "ui/judge/LimitsForm.h"

#include <QApplication>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace pairmark::ui {

JudgePage::JudgePage(Document& document, Launcher& launcher)
    : Page(
          document, Tr::tr("Judge"),
          Tr::tr("The language model that compares the texts, and what it should know about them."))
    , m_launcher(launcher)
    , m_task(named(new QPlainTextEdit, "task"))
{
    m_task->setPlaceholderText(
        Tr::tr("The essay question or the job, and who wrote the texts. For example: “Essays by "
               "15-year-olds on whether schools should offer classes from home.”"));
    m_task->setTabChangesFocus(true);
    m_task->setFixedHeight(64);
    auto* fields = new QWidget;
    fields->setMaximumWidth(860);
    auto* form = new QFormLayout(fields);
    form->setContentsMargins(0, 8, 0, 0);
    form->setVerticalSpacing(6);
    form->addRow(Tr::tr("&Task"), m_task);
    m_connection = new ConnectionForm(document, launcher.keys(), *form, this);
    form->addRow(QString(),
                 row({button(Tr::tr("Test the &judge"), "testJudge", this, [this] { testJudge(); }),
                      nullptr}));
    form->addItem(new QSpacerItem(0, 8));
    m_plan = std::make_unique<PlanForm>(*form);
    m_limits = new LimitsForm(document, *form, this);
    body().addWidget(fields);
    body().addStretch();
    body().addLayout(row({nullptr, nextButton(Tr::tr("Next: compare"))}));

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
        if (outcome.succeeded && !isVisible() && !document.isBusy()) {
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
    m_limits->load(settings);
    m_plan->load(settings.plan);
    m_saved = typedSettings();
}

Settings JudgePage::typedSettings() const
{
    Settings settings{.task = m_task->toPlainText(), .plan = m_plan->typed()};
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
    if (typed == m_saved || document().path().isEmpty()) {
        return;
    }
    const JudgeSettings before = std::exchange(m_saved, typed).judge;
    const bool choseDestination = typed.judge.provider == workflow::localProvider
                                      ? typed.judge.model != before.model
                                      : typed.judge.endpoint != before.endpoint;
    document().edit([=](Project& project, Monitor&) {
        // In two steps, so that a mistyped endpoint does not cost the user the task.
        Settings settings = readSettings(project);
        settings.task = typed.task;
        settings.perItem = typed.perItem;
        settings.plan = typed.plan;
        workflow::saveSettings(project, settings);
        settings.judge = typed.judge;
        workflow::saveSettings(project, settings);
        if (choseDestination) {
            workflow::approveJudge(project);
        }
    });
}

void JudgePage::saveAndLaunch(const Launcher::Step& step, const Document::Then& then)
{
    save();
    // This waits its turn behind the saving, and fails if what is typed could not be saved.
    const auto check = [endpoint = m_saved.judge.endpoint](const QString&, Monitor&) {
        if (!endpoint.isEmpty()) {
            const Endpoint parsed(endpoint);
        }
    };
    document().start(check, [=, this](const Outcome& outcome) {
        if (outcome.succeeded) {
            m_launcher.launchLive(this, step, then);
        }
    });
}

void JudgePage::listModels()
{
    const auto names = std::make_shared<QStringList>();
    const auto list = [names](Project& project, const workflow::Access& access, Monitor& monitor) {
        *names = workflow::listModelNames(project, access.key, monitor);
        monitor.notice(
            Tr::tr("Found %Ln model(s); choose one from the list.", nullptr, int(names->size())));
    };
    saveAndLaunch(list, [this, names](const Outcome&) { m_connection->offerModels(*names); });
}

void JudgePage::testJudge()
{
    saveAndLaunch([](Project& project, const workflow::Access& access, Monitor& monitor) {
        monitor.notice(workflow::testJudge(project, access, monitor));
    });
}

void JudgePage::hideEvent(QHideEvent* event)
{
    save();
    Page::hideEvent(event);
}

} // namespace pairmark::ui
