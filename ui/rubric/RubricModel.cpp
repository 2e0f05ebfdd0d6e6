#include "ui/rubric/RubricModel.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/rubric/features/FeatureEdits.h"
#include "core/rubric/scores/Explanations.h"

#include <ranges>

namespace pairmark::ui {

RubricModel::RubricModel(Document& document, QObject* parent)
    : TableModel(document, parent)
    , m_document(document)
{}

const FittedFeature& RubricModel::featureAt(int row) const
{
    const Results& results = overview().rubric();
    if (row == 0) {
        return results.overall;
    }
    // Those that count come first.
    auto features = results.features
                    | std::views::transform([](const FittedFeature& each) { return &each; })
                    | std::ranges::to<std::vector>();
    std::ranges::stable_partition(features, [&](const FittedFeature* each) {
        return !results.isWeighted() || results.weightOf(each->feature) > 0;
    });
    return *features[row - 1];
}

void RubricModel::suppose(std::optional<WhatIf> whatIf)
{
    m_whatIf = std::move(whatIf);
    if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, Standing));
    }
}

bool RubricModel::hasCheckBox(const QModelIndex& index) const
{
    return index.column() == Name && rowAt(index.row()) > 0;
}

QVariant RubricModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::CheckStateRole && hasCheckBox(index)) {
        return featureAt(rowAt(index.row())).isKept ? Qt::Checked : Qt::Unchecked;
    }
    return TableModel::data(index, role);
}

bool RubricModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !hasCheckBox(index)) {
        return false;
    }
    const QString name = featureAt(rowAt(index.row())).feature.name;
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
    return {Tr::tr("Feature"), Tr::tr("Reliability"),
            overview.marks.criteria.empty() ? Tr::tr("Weight") : Tr::tr("Points"),
            Tr::tr("Status")};
}

bool RubricModel::isColumnShown(int column) const
{
    return column != Weight || overview().rubric().isWeighted();
}

TableModel::Cell RubricModel::cell(int row, int column) const
{
    const FittedFeature& fitted = featureAt(row);
    const bool wouldBeKept =
        m_whatIf && row > 0 ? m_whatIf->kept.contains(fitted.feature.id) : fitted.isKept;
    Cell content{.toolTip = fitted.feature.description, .isFaint = !wouldBeKept};
    if (column == Name) {
        content.text = displayName(fitted.feature);
    } else if (column == Reliability) {
        content.text = overview().results ? reliabilityWord(fitted.reliability) + u"  "_s
                                                + decimalText(fitted.reliability, 2)
                                          : QString();
        content.number = fitted.reliability;
        content.toolTip = reliabilitySentence(fitted);
    } else if (column == Weight) {
        content.number =
            row > 0 && fitted.isKept ? overview().rubric().weightOf(fitted.feature) : 0;
        content.text = content.number > 0.0 ? numberText(content.number.value_or(0)) : QString();
    } else if (wouldBeKept != fitted.isKept) {
        content.text = wouldBeKept ? Tr::tr("would be kept") : Tr::tr("would be dropped");
    } else if (row > 0 && fitted.isKept && overview().rubric().weightOf(fitted.feature) == 0) {
        content.text = Tr::tr("not counted");
        content.toolTip = Tr::tr("Give it a weight under Change, and it counts.");
    } else if (row > 0) {
        content.text = content.toolTip = standingOf(fitted);
    }
    return content;
}

} // namespace pairmark::ui
