#include "ui/judge/JudgePage.h"

#include "core/base/Error.h"
#include "core/llm/Providers.h"
#include "core/workflow/Choices.h"
#include "ui/KeyRing.h"
#include "ui/common/Widgets.h"

#include <QApplication>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace pairmark::ui {
namespace {

QSpinBox* spinBox(const char* name, int low, int high)
{
    auto* box = named(new QSpinBox, name);
    box->setRange(low, high);
    box->setFixedWidth(110);
    return box;
}

QLayout* withHint(QWidget* field, const QString& hint)
{
    QHBoxLayout* layout = row({field});
    layout->addSpacing(10);
    layout->addWidget(hintLabel(hint), 1);
    return layout;
}

} // namespace

JudgePage::JudgePage(Document& document, KeyRing& keys)
    : Page(
          document, Tr::tr("Judge"),
          Tr::tr("The language model that compares the texts, and what it should know about them."))
    , m_keys(keys)
    , m_task(named(new QPlainTextEdit, "task"))
    , m_provider(named(new QComboBox, "provider"))
    , m_endpoint(named(new QLineEdit, "endpoint"))
    , m_model(named(new QLineEdit, "model"))
    , m_key(named(new QLineEdit, "key"))
    , m_keyNote(hintLabel({}, "keyNote"))
    , m_perItem(spinBox("perItem", 2, 1000))
    , m_maxCost(named(new QDoubleSpinBox, "maxCost"))
    , m_concurrency(spinBox("concurrency", 1, 1024))
    , m_maxTokens(spinBox("maxTokens", 64, 1'000'000))
{
    auto* form = new QWidget;
    form->setMaximumWidth(820);
    form->setLayout(buildForm());
    body().addWidget(form);
    body().addStretch();
    body().addLayout(row({nullptr, nextButton(Tr::tr("Next: compare"))}));

    connect(&document, &Document::switched, this, &JudgePage::load);
    // Borrowing a scale also brings its judge.
    connect(&document, &Document::finished, this, [this, &document](const Outcome& outcome) {
        if (outcome.succeeded && !isVisible() && !document.isBusy()) {
            load();
        }
    });
    connect(m_provider, &QComboBox::activated, this, &JudgePage::chooseProvider);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* left) {
        if (isAncestorOf(left)) {
            save();
        }
    });
    connect(&keys, &KeyRing::remembered, this, [this](bool inKeychain) {
        m_keyNote->setText(inKeychain ? Tr::tr("The key is in the system keychain.")
                                      : Tr::tr("There is no system keychain, so the key is kept "
                                               "only until Pairmark closes."));
    });
    load();
}

QFormLayout* JudgePage::buildForm()
{
    m_task->setPlaceholderText(
        Tr::tr("The essay question or the job, and who wrote the texts. For example: “Essays by "
               "15-year-olds on whether schools should offer classes from home.”"));
    m_task->setTabChangesFocus(true);
    m_task->setFixedHeight(110);
    m_endpoint->setPlaceholderText(u"http://127.0.0.1:8080/v1"_s);
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setPlaceholderText(Tr::tr("Leave empty to use the saved key, or none"));
    m_maxCost->setRange(0, 1e6);
    m_maxCost->setPrefix(u"$"_s);
    m_maxCost->setSpecialValueText(Tr::tr("No cap"));
    m_maxCost->setFixedWidth(110);

    auto* form = new QFormLayout;
    form->setContentsMargins(0, 8, 0, 0);
    form->setVerticalSpacing(10);
    form->addRow(Tr::tr("&Task"), m_task);
    form->addRow(Tr::tr("&Provider"), m_provider);
    form->addRow(Tr::tr("&Endpoint"), m_endpoint);
    form->addRow(Tr::tr("&Model"), m_model);
    form->addRow(Tr::tr("&Key"), m_key);
    form->addRow(QString(), m_keyNote);
    form->addRow(Tr::tr("Comparisons per item"),
                 withHint(m_perItem, Tr::tr("More give narrower error bars, and cost more.")));
    form->addRow(Tr::tr("Cost cap"), withHint(m_maxCost, Tr::tr("For the whole project.")));
    form->addRow(Tr::tr("Calls at once"),
                 withHint(m_concurrency, Tr::tr("Lower this for a slow server.")));
    form->addRow(Tr::tr("Longest answer"),
                 withHint(m_maxTokens, Tr::tr("In tokens. Raise this if answers are cut off.")));
    return form;
}

void JudgePage::load()
{
    const Settings& settings = overview().settings;
    const JudgeSettings& judge = settings.judge;
    m_provider->clear();
    for (const Provider& provider : providers()) {
        m_provider->addItem(provider.name, provider.id);
    }
    const bool isSimulated = judge.provider == workflow::simulatedProvider;
    if (isSimulated) {
        m_provider->addItem(Tr::tr("Simulated judge (for the sample only)"),
                            workflow::simulatedProvider);
    }
    m_provider->setCurrentIndex(m_provider->findData(
        isSimulated ? judge.provider : findProvider(judge.provider, judge.endpoint).id));
    const std::optional<Endpoint> endpoint = workflow::endpointOf(judge);
    m_task->setPlainText(settings.task);
    m_endpoint->setText(endpoint ? endpoint->text() : QString());
    m_model->setText(judge.model);
    m_key->clear();
    m_keyNote->setText(Tr::tr("A key goes to the system keychain, never into the project file."));
    m_perItem->setValue(settings.perItem);
    m_maxCost->setValue(judge.maxCostUsd ? std::max(*judge.maxCostUsd, 0.01) : 0);
    m_concurrency->setValue(judge.concurrency);
    m_maxTokens->setValue(judge.maxAnswerTokens);
    for (QLineEdit* field : {m_endpoint, m_model, m_key}) {
        field->setEnabled(!isSimulated);
    }
    m_saved = typedSettings();
}

void JudgePage::chooseProvider()
{
    const QString id = m_provider->currentData().toString();
    const bool isSimulated = id == workflow::simulatedProvider;
    if (id != m_saved.judge.provider) {
        m_endpoint->setText(isSimulated ? QString() : findProvider(id, {}).endpoint);
        m_key->clear();
    }
    for (QLineEdit* field : {m_endpoint, m_model, m_key}) {
        field->setEnabled(!isSimulated);
    }
    save();
}

Settings JudgePage::typedSettings() const
{
    return {.task = m_task->toPlainText(),
            .perItem = m_perItem->value(),
            .judge = {.provider = m_provider->currentData().toString(),
                      .endpoint = m_endpoint->text().trimmed(),
                      .model = m_model->text(),
                      .concurrency = m_concurrency->value(),
                      .maxAnswerTokens = m_maxTokens->value(),
                      .maxCostUsd = m_maxCost->value() > 0 ? std::optional(m_maxCost->value())
                                                           : std::nullopt}};
}

void JudgePage::save()
{
    saveKey();
    const Settings typed = typedSettings();
    if (typed == m_saved || document().path().isEmpty()) {
        return;
    }
    const bool choseEndpoint = typed.judge.endpoint != std::exchange(m_saved, typed).judge.endpoint;
    document().edit([=](Project& project, Monitor&) {
        // In two steps, so that a mistyped endpoint does not cost the user the task.
        Settings settings = readSettings(project);
        settings.task = typed.task;
        settings.perItem = typed.perItem;
        workflow::saveSettings(project, settings);
        settings.judge = typed.judge;
        workflow::saveSettings(project, settings);
        if (choseEndpoint) {
            workflow::approveJudge(project);
        }
    });
}

void JudgePage::saveKey()
{
    if (!m_key->isModified() || m_key->text().trimmed().isEmpty()) {
        return;
    }
    try {
        m_keys.remember(Endpoint(m_endpoint->text()), m_key->text().trimmed());
        m_key->setModified(false);
    } catch (const Error&) {
        m_keyNote->setText(Tr::tr("A key belongs to one endpoint, so enter that too."));
    }
}

void JudgePage::hideEvent(QHideEvent* event)
{
    save();
    Page::hideEvent(event);
}

} // namespace pairmark::ui
