#include "ui/traits/TraitSettingsDialog.h"

#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace pairmark::ui {
namespace {

/// Rows whose fields write straight into the settings.
class Fields {
public:
    explicit Fields(QFormLayout* form)
        : m_form(form)
    {}

    void text(const QString& label, const char* name, QString& value, const QString& hint,
              bool isModel = false) const
    {
        auto* field = named(new QLineEdit(value), name);
        field->setPlaceholderText(hint);
        field->setAccessibleName(label);
        QObject::connect(field, &QLineEdit::textChanged, field,
                         [&value](const QString& text) { value = text; });
        QHBoxLayout* line = row({field});
        if (isModel) {
            line->addWidget(button(Tr::tr("File…"), "chooseFile", field, [=] {
                askForFile(field, label, Tr::tr("Model files (*.gguf)"),
                           [field](const QStringList& paths) { field->setText(paths.front()); });
            }));
        }
        m_form->addRow(label, line);
    }

    void number(const QString& label, const char* name, int& value,
                const QString& zeroMeans = {}) const
    {
        auto* field = named(new QSpinBox, name);
        field->setRange(0, 1'000'000);
        field->setSpecialValueText(zeroMeans);
        field->setValue(value);
        QObject::connect(field, &QSpinBox::valueChanged, field,
                         [&value](int number) { value = number; });
        m_form->addRow(label, field);
    }

private:
    QFormLayout* m_form;
};

QWidget* advancedFields(TraitSettings& settings)
{
    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins({});
    const Fields fields(form);
    fields.number(Tr::tr("Items to find them on, at most"), "sampleSize", settings.sampleSize);
    fields.number(Tr::tr("Texts to set each against"), "contrasts", settings.contrasts);
    fields.number(Tr::tr("Proposals for each item"), "proposals", settings.proposals);
    fields.number(Tr::tr("Candidates to check"), "candidates", settings.candidates,
                  Tr::tr("One for each item"));
    fields.number(Tr::tr("Traits in one call"), "traitsPerCall", settings.perCall);
    fields.number(Tr::tr("Words of each text to score"), "scoredWords", settings.scoredWords);
    auto* share = new QDoubleSpinBox;
    share->setSuffix(u"%"_s);
    share->setValue(100 * settings.minShare);
    QObject::connect(share, &QDoubleSpinBox::valueChanged, share,
                     [&settings](double percent) { settings.minShare = percent / 100; });
    form->addRow(Tr::tr("Drop those true of under"), share);
    auto* exhaustive =
        new QCheckBox(Tr::tr("Try every candidate on every text: exact, but much slower"));
    exhaustive->setChecked(settings.isExhaustive);
    QObject::connect(exhaustive, &QCheckBox::toggled, exhaustive,
                     [&settings](bool isOn) { settings.isExhaustive = isOn; });
    form->addRow(exhaustive);
    return widget;
}

} // namespace

void askForTraitSettings(QWidget* parent, const TraitSettings& initial, const QString& problem,
                         const std::function<void(const TraitSettings&)>& use)
{
    const auto settings = std::make_shared<TraitSettings>(initial);
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Find traits"));
    dialog->setMinimumWidth(640);
    auto* form = new QFormLayout(dialog);
    auto* banner = new Banner("traitsProblem");
    form->addRow(banner);
    banner->say(problem.isEmpty() ? QStringList() : QStringList{problem}, Banner::Tone::Error);
    form->addRow(hintLabel(Tr::tr(
        "The judge proposes and checks traits. A second, small model then keeps those that best "
        "help it to foretell the texts, and a third tells which proposals mean the same.")));
    const Fields fields(form);
    fields.text(Tr::tr("Scoring model"), "scorer", settings->scorer,
                Tr::tr("A GGUF file, or a model on a vLLM server"), true);
    fields.text(Tr::tr("Its server"), "scorerEndpoint", settings->scorerEndpoint,
                Tr::tr("Only if it is not a file, nor at the judge's endpoint"));
    fields.text(Tr::tr("Embedding model"), "embedder", settings->embedder,
                Tr::tr("A GGUF file, or a model at the judge's endpoint"), true);
    fields.number(Tr::tr("Traits wanted"), "traitCount", settings->wanted);
    fields.number(Tr::tr("Only the shortlist of"), "traitTop", settings->top, Tr::tr("All items"));
    fields.text(Tr::tr("Only items where"), "traitWhere", settings->where, Tr::tr("column=value"));
    form->addRow(folded(Tr::tr("Advanced"), advancedFields(*settings)));
    form->addRow(okCancelButtons(dialog));
    openDialog(dialog, [=] { use(*settings); });
}

} // namespace pairmark::ui
