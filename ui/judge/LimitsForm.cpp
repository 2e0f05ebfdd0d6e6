#include "ui/judge/LimitsForm.h"

#include "core/judge/JudgeSettings.h"
#include "core/judge/Prices.h"
#include "ui/Document.h"
#include "ui/common/Widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace pairmark::ui {
namespace {

/// With `unset`, the lowest value reads as that word.
template <typename Box>
Box* numberBox(const char* name, int low, int high, const QString& unset = {})
{
    auto* box = named(new Box, name);
    box->setRange(low, high);
    box->setSpecialValueText(unset);
    box->setFixedWidth(130);
    if constexpr (std::is_same_v<Box, QDoubleSpinBox>) {
        box->setPrefix(u"$"_s);
    }
    return box;
}

template <typename Box>
auto valueIfSet(const Box& box)
{
    return box.value() > box.minimum() ? std::optional(box.value()) : std::nullopt;
}

void addRow(QFormLayout& form, const QString& label, std::initializer_list<QWidget*> fields,
            const QString& hint)
{
    for (QWidget* field : fields) {
        field->setAccessibleName(label);
        field->setAccessibleDescription(hint);
    }
    QHBoxLayout* layout = row(fields);
    layout->setSpacing(10);
    layout->addWidget(hintLabel(hint), 1);
    form.addRow(label, layout);
}

} // namespace

LimitsForm::LimitsForm(Document& document, QFormLayout& form, QWidget* page)
    : QObject(page)
    , m_document(document)
    , m_perItem(numberBox<QSpinBox>("perItem", 2, 1000))
    , m_inputPrice(numberBox<QDoubleSpinBox>("inputPrice", 0, 10'000, Tr::tr("Unknown")))
    , m_outputPrice(numberBox<QDoubleSpinBox>("outputPrice", 0, 10'000, Tr::tr("Unknown")))
    , m_maxCost(numberBox<QDoubleSpinBox>("maxCost", 0, 1'000'000, Tr::tr("No cap")))
    , m_concurrency(numberBox<QSpinBox>("concurrency", 0, 1024, Tr::tr("Automatic")))
    , m_context(numberBox<QSpinBox>("context", 0, 100'000'000, Tr::tr("Automatic")))
    , m_maxTokens(numberBox<QSpinBox>("maxTokens", 64, 1'000'000))
    , m_thinking(named(new QComboBox, "thinking"))
{
    m_thinking->addItems({Tr::tr("Least"), Tr::tr("A little"), Tr::tr("Some"), Tr::tr("Much")});
    m_thinking->setFixedWidth(m_maxTokens->minimumWidth());
    m_context->setSingleStep(4096);
    addRow(form, Tr::tr("Cost cap"), {m_maxCost}, Tr::tr("For the whole project."));
    addRow(form, Tr::tr("Readings per item"), {m_perItem},
           Tr::tr("At most. More give narrower error bars, and cost more."));
    addRow(form, Tr::tr("Price"), {m_inputPrice, m_outputPrice},
           Tr::tr("For a million tokens in, and out."));

    addRow(form, Tr::tr("Thinking"), {m_thinking},
           Tr::tr("Before each answer. More is slower, and can cost several times as much."));
    addRow(form, Tr::tr("Calls at once"), {m_concurrency},
           Tr::tr("At most; Pairmark slows down for a rate limit."));
    addRow(form, Tr::tr("Context"), {m_context}, Tr::tr("How many tokens the model can read."));
    addRow(form, Tr::tr("Longest answer"), {m_maxTokens},
           Tr::tr("In tokens. Raise this if answers are cut off."));

    for (QDoubleSpinBox* price : {m_inputPrice, m_outputPrice}) {
        price->setDecimals(3);
        connect(price, &QDoubleSpinBox::editingFinished, this, &LimitsForm::savePrice);
    }
    connect(&document, &Document::changed, this, &LimitsForm::showPrice);
}

void LimitsForm::load(const Settings& settings)
{
    const JudgeSettings& judge = settings.judge;
    m_perItem->setValue(settings.perItem);
    m_maxCost->setValue(judge.maxCostUsd ? std::max(*judge.maxCostUsd, 0.01) : 0);
    m_concurrency->setValue(judge.concurrency.value_or(0));
    m_context->setValue(int(judge.contextTokens.value_or(0)));
    m_maxTokens->setValue(judge.maxAnswerTokens);
    m_thinking->setCurrentIndex(
        int(std::max<qsizetype>(0, thinkingChoices().indexOf(judge.thinking))));
}

void LimitsForm::readInto(Settings& settings) const
{
    settings.perItem = m_perItem->value();
    settings.judge.maxCostUsd = valueIfSet(*m_maxCost);
    settings.judge.concurrency = valueIfSet(*m_concurrency);
    settings.judge.contextTokens = valueIfSet(*m_context);
    settings.judge.maxAnswerTokens = m_maxTokens->value();
    settings.judge.thinking = thinkingChoices().value(m_thinking->currentIndex());
}

void LimitsForm::showPrice()
{
    const workflow::Overview& overview = *m_document.overview();
    const bool isFree = overview.price && overview.price->input + overview.price->output == 0;
    const Price price = overview.price.value_or(Price());
    const bool isSameModel = std::exchange(m_pricedModel, overview.settings.judge.model)
                             == overview.settings.judge.model;
    const bool isBeingTyped =
        isSameModel && (m_inputPrice->hasFocus() || m_outputPrice->hasFocus());
    for (const auto& [box, usd] :
         {std::pair(m_inputPrice, price.input), std::pair(m_outputPrice, price.output)}) {
        box->setSpecialValueText(isFree ? Tr::tr("Free") : Tr::tr("Unknown"));
        box->setEnabled(!isFree && !overview.settings.judge.model.isEmpty());
        box->setValue(isBeingTyped ? box->value() : usd);
    }
}

void LimitsForm::savePrice()
{
    const Price shown = m_document.overview()->price.value_or(Price());
    const double input = m_inputPrice->value();
    const double output = m_outputPrice->value();
    if (input > 0 && output > 0 && (input != shown.input || output != shown.output)) {
        m_document.start(
            [=, model = m_document.overview()->settings.judge.model](const QString&, Monitor&) {
                setPrice(model, input, output, std::nullopt);
            });
    }
}

} // namespace pairmark::ui
