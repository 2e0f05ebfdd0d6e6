#include "ui/job/RequirementsModel.h"

#include "core/rubric/features/FeatureEdits.h"

namespace pairmark::ui {

RequirementsModel::RequirementsModel(Document& document, QObject* parent)
    : TableModel(document, parent)
    , m_document(document)
{}

std::size_t RequirementsModel::rows(const workflow::Overview& overview) const
{
    m_requirements = overview.job.isEmpty() ? std::vector<Requirement>()
                                            : requirementsOf(overview.mustHaves, overview.features);
    return m_requirements.size();
}

QStringList RequirementsModel::headers(const workflow::Overview& /*overview*/) const
{
    return Requirement::headings();
}

TableModel::Cell RequirementsModel::cell(int row, int column) const
{
    const Requirement& requirement = requirementAt(row);
    return {.text = requirement.cells().at(column), .toolTip = requirement.description};
}

QVariant RequirementsModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::CheckStateRole && index.column() == 0) {
        return requirementAt(rowAt(index.row())).approval.isGiven() ? Qt::Checked : Qt::Unchecked;
    }
    return TableModel::data(index, role);
}

bool RequirementsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || index.column() != 0) {
        return false;
    }
    // By kind, because a discovered feature may have a must-have's name.
    m_document.edit([own = requirementAt(rowAt(index.row())),
                     isTicked = value.toInt() == Qt::Checked](Project& project, Monitor&) {
        if (own.kind == Requirement::Kind::MustHave) {
            isTicked ? approveForJob(project, {own.name}, {})
                     : withdrawFromJob(project, {own.name});
        } else {
            chooseFeatures(project, {own.name},
                           isTicked ? Feature::Choice::Keep : Feature::Choice::Drop);
        }
    });
    return true;
}

Qt::ItemFlags RequirementsModel::flags(const QModelIndex& index) const
{
    return TableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == 0);
}

} // namespace pairmark::ui
