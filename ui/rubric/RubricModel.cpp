#include "ui/rubric/RubricModel.h"

#include "core/results/Explanations.h"
#include "core/rubric/FeatureEdits.h"

#include <QLocale>

namespace pairmark::ui {
namespace {

enum Column { Name, Standing, Reliability, Cited, Weight };

bool hasCheckBox(const QModelIndex& index)
{
    return index.column() == Name && index.row() > 0;
}

} // namespace

RubricModel::RubricModel(Document& document, QObject* parent)
    : TableModel(document, parent)
    , m_document(document)
{}

const FittedFeature& RubricModel::featureAt(int row) const
{
    return row == 0 ? results().overall : results().features[row - 1];
}

QVariant RubricModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::CheckStateRole && hasCheckBox(index)) {
        return featureAt(index.row()).isKept ? Qt::Checked : Qt::Unchecked;
    }
    return TableModel::data(index, role);
}

bool RubricModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !hasCheckBox(index)) {
        return false;
    }
    const QString name = featureAt(index.row()).feature.name;
    const auto choice =
        value.toInt() == Qt::Checked ? Feature::Choice::Keep : Feature::Choice::Drop;
    m_document.edit([=](Project& project, Monitor&) { chooseFeatures(project, {name}, choice); });
    return true;
}

Qt::ItemFlags RubricModel::flags(const QModelIndex& index) const
{
    return TableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, hasCheckBox(index));
}

std::size_t RubricModel::rows(const workflow::Overview& overview) const
{
    return overview.rubric().features.empty() && !overview.results
               ? 0
               : 1 + overview.rubric().features.size();
}

QStringList RubricModel::headers(const workflow::Overview& overview) const
{
    const QStringList usual{Tr::tr("Feature"), Tr::tr("Status"), Tr::tr("Reliability"),
                            Tr::tr("Cited")};
    return overview.rubric().isWeighted() ? usual + QStringList{Tr::tr("Weight")} : usual;
}

TableModel::Cell RubricModel::cell(int row, int column) const
{
    const FittedFeature& fitted = featureAt(row);
    Cell content{.toolTip = fitted.feature.description, .isFaint = !fitted.isKept};
    if (column == Name) {
        content.text = titleOf(fitted.feature);
    } else if (column == Reliability) {
        content.text = reliabilityWord(fitted.reliability) + u"  "_s
                       + QLocale().toString(fitted.reliability, 'f', 2);
        content.number = fitted.reliability;
        content.toolTip =
            Tr::tr("The share of the differences between scores that is real, not noise");
    } else if (column == Cited) {
        content.text = QLocale().toString(fitted.timesCited);
        content.number = fitted.timesCited;
    } else if (column == Weight) {
        content.number = row > 0 && fitted.isKept ? results().weightOf(fitted.feature) : 0;
        content.text =
            content.number > 0.0 ? QLocale().toString(content.number.value_or(0)) : QString();
    } else if (row > 0) {
        content.text = standingOf(fitted);
    }
    return content;
}

QString titleOf(const Feature& feature)
{
    return feature.id == FeatureId::Overall ? Tr::tr("Overall") : feature.name;
}

} // namespace pairmark::ui
