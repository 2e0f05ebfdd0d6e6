#include "ui/judge/ConnectionForm.h"

#include "core/base/Error.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/local/LocalServer.h"
#include "core/judge/local/ModelDownload.h"
#include "ui/Document.h"
#include "ui/KeyRing.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>

#include <ranges>

namespace pairmark::ui {
namespace {

/// Nothing while it is being typed.
std::optional<Endpoint> endpointIn(const QLineEdit& field)
{
    try {
        return Endpoint(field.text());
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

ConnectionForm::ConnectionForm(Document& document, KeyRing& keys, QFormLayout& form, QWidget* page)
    : QObject(page)
    , m_document(document)
    , m_keys(keys)
    , m_form(form)
    , m_page(page)
    , m_provider(named(new QComboBox, "provider"))
    , m_endpoint(named(new QLineEdit, "endpoint"))
    , m_key(named(new QLineEdit, "key"))
    , m_keyNote(hintLabel(Tr::tr("A key goes to the system keychain, never into the project file."),
                          "keyNote"))
    , m_plainHttp(new QCheckBox(Tr::tr("Let the key go &unencrypted to this server")))
    , m_model(named(new QComboBox, "model"))
    , m_listModels(
          button(Tr::tr("&List models"), "listModels", this, [this] { emit modelsWanted(); }))
    , m_modelRow(row({m_model, m_listModels}))
    , m_localTools(new QWidget)
{
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setPlaceholderText(
        Tr::tr("Paste your API key; leave this empty if it is saved already, or none is needed"));
    m_provider->setPlaceholderText(Tr::tr("Whose key is it? Or choose a model on this computer"));
    m_model->setAccessibleName(Tr::tr("Model"));
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->setCompleter(nullptr); // It would turn one model's name into a longer one's.
    m_model->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_localTools->setLayout(row({button(Tr::tr("&Download the recommended model…"), "downloadModel",
                                        this, [this] { downloadModel(); }),
                                 button(Tr::tr("Choose a &GGUF file…"), "chooseModelFile", this,
                                        [this] { chooseModelFile(); }),
                                 button(Tr::tr("Locate llama-&server…"), "chooseProgram", this,
                                        [this] { chooseProgram(); }),
                                 nullptr}));
    m_localTools->layout()->setContentsMargins({});
    form.addRow(Tr::tr("&Key"), m_key);
    form.addRow(QString(), m_keyNote);
    form.addRow(Tr::tr("P&rovider"), m_provider);
    form.addRow(Tr::tr("&Address"), m_endpoint);
    form.addRow(QString(), m_plainHttp);
    form.addRow(Tr::tr("Model"), m_modelRow);
    form.addRow(QString(), m_localTools);

    connect(m_provider, &QComboBox::activated, this, &ConnectionForm::chooseProvider);
    connect(m_key, &QLineEdit::textEdited, this, &ConnectionForm::followKey);
    connect(m_model, &QComboBox::activated, this, &ConnectionForm::chosen);
    connect(m_endpoint, &QLineEdit::textEdited, this, &ConnectionForm::showWhatApplies);
    connect(m_plainHttp, &QCheckBox::clicked, this, [this](bool isAllowed) {
        if (const std::optional<Endpoint> endpoint = endpointIn(*m_endpoint)) {
            allowPlainHttp(*endpoint, isAllowed);
        }
    });
    connect(&keys, &KeyRing::remembered, this, [this](bool inKeychain) {
        m_keyNote->setText(inKeychain ? Tr::tr("The key is in the system keychain.")
                                      : Tr::tr("There is no system keychain, so the key is kept "
                                               "only until Pairmark closes."));
    });
}

void ConnectionForm::load(const JudgeSettings& judge)
{
    m_provider->clear();
    for (const Provider& provider : providers() | std::views::drop(1)) {
        m_provider->addItem(
            provider.id == localProvider ? Tr::tr("On this computer") : provider.name, provider.id);
    }
    m_provider->addItem(Tr::tr("Another OpenAI-compatible server"), providers().front().id);
    const bool isSimulated = judge.provider == simulatedProvider;
    if (isSimulated) {
        m_provider->addItem(Tr::tr("Simulated judge (for the sample only)"), simulatedProvider);
    }
    m_shownProvider = isSimulated ? judge.provider : providerOf(judge).id;
    if (judge.provider.isEmpty() && judge.endpoint.isEmpty() && judge.model.isEmpty()) {
        m_shownProvider.clear();
    }
    m_provider->setCurrentIndex(m_provider->findData(m_shownProvider));
    const std::optional<Endpoint> endpoint = endpointOf(judge);
    m_endpoint->setText(endpoint ? endpoint->text() : QString());
    m_model->setCurrentText(judge.model);
    m_key->clear();
    showWhatApplies();
}

void ConnectionForm::readInto(JudgeSettings& judge) const
{
    // The generic provider is no choice at all, so a well-known endpoint still gets its own.
    judge.provider = providerId() == providers().front().id ? QString() : providerId();
    judge.endpoint = m_endpoint->text().trimmed();
    judge.model = m_model->currentText();
}

void ConnectionForm::saveKey()
{
    if (m_key->text().trimmed().isEmpty()) {
        return;
    }
    if (const std::optional<Endpoint> endpoint = endpointIn(*m_endpoint)) {
        m_keys.remember(*endpoint, m_key->text().trimmed());
        m_key->clear();
    } else {
        m_keyNote->setText(Tr::tr("A key is saved for one address, so choose its provider too."));
    }
}

void ConnectionForm::offerModels(const QStringList& names)
{
    const QString typed = m_model->currentText();
    m_model->clear();
    m_model->addItems(names);
    m_model->setCurrentText(typed);
}

QString ConnectionForm::providerId() const
{
    return m_provider->currentData().toString();
}

void ConnectionForm::chooseProvider()
{
    if (std::exchange(m_shownProvider, providerId()) != providerId()) {
        const JudgeSettings choice{.provider = providerId()};
        const Provider& provider = providerOf(choice);
        m_endpoint->setText(provider.endpoint);
        m_model->clear();
        m_model->setCurrentText(provider.usualModel);
        if (isRivalsKey(m_key->text(), provider.endpoint)) {
            m_key->clear();
        }
    }
    showWhatApplies();
    emit chosen();
}

/// A key shows whose it is, which saves a choice and keeps it from going to a rival. An address
/// that the user typed stays.
void ConnectionForm::followKey()
{
    const Provider* issuer = issuerOf(m_key->text());
    if (issuer != nullptr
        && m_endpoint->text() == providerOf({.provider = providerId()}).endpoint) {
        m_provider->setCurrentIndex(m_provider->findData(issuer->id));
        chooseProvider();
    }
}

void ConnectionForm::showWhatApplies()
{
    const bool isLocal = providerId() == localProvider;
    const bool isRemote = !isLocal && providerId() != simulatedProvider;
    const std::optional<Endpoint> endpoint = endpointIn(*m_endpoint);
    m_form.setRowVisible(m_key, isRemote);
    m_form.setRowVisible(m_keyNote, isRemote);
    m_form.setRowVisible(m_endpoint, isRemote && !providerId().isEmpty());
    m_form.setRowVisible(m_modelRow, isLocal || (isRemote && !providerId().isEmpty()));
    m_form.setRowVisible(m_plainHttp, isRemote && endpoint && !endpoint->isEncrypted()
                                          && !endpoint->isOnThisComputer());
    m_form.setRowVisible(m_localTools, isLocal);
    m_plainHttp->setChecked(endpoint && isPlainHttpAllowed(*endpoint));
    m_endpoint->setPlaceholderText(providerOf({.provider = providerId()}).endpointHint);
    m_listModels->setVisible(isRemote && !providerId().isEmpty());
}

void ConnectionForm::chooseModelFile()
{
    askForFile(m_page, Tr::tr("Choose a model"), Tr::tr("GGUF models (*.gguf)"),
               [this](const QStringList& paths) { useModelFile(paths.front()); });
}

void ConnectionForm::chooseProgram()
{
    askForFile(m_page, Tr::tr("Locate llama-server"), {}, [this](const QStringList& paths) {
        m_document.start(
            [program = paths.front()](const QString&, Monitor&) { chooseServerProgram(program); });
    });
}

void ConnectionForm::downloadModel()
{
    const RecommendedModel model = recommendedModel();
    if (QFileInfo::exists(model.path)) {
        useModelFile(model.path);
        return;
    }
    confirm(m_page, model.offer(), Tr::tr("Download"), [this, model] {
        m_document.start(
            [model](const QString&, Monitor& monitor) { pairmark::downloadModel(model, monitor); },
            [this, model](const Outcome& outcome) {
                if (outcome.succeeded && providerId() == localProvider) {
                    useModelFile(model.path);
                }
            });
    });
}

void ConnectionForm::useModelFile(const QString& path)
{
    m_model->setCurrentText(path);
    emit chosen();
}

} // namespace pairmark::ui
