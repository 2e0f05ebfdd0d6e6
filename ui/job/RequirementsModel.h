#pragma once

#include "core/hiring/job/Requirements.h"
#include "ui/table/TableModel.h"

namespace pairmark::ui {

/// The must-haves and features, each with a box whose tick approves it.
class RequirementsModel final : public TableModel {
    Q_OBJECT

public:
    RequirementsModel(Document& document, QObject* parent);

    const Requirement& requirementAt(int row) const { return m_requirements.at(row); }
    Cell cell(int row, int column) const override;
    QString keyOf(int row) const override
    {
        return requirementAt(row).cells().first(2).join(u'\n');
    }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

protected:
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;

private:
    Document& m_document;
    mutable std::vector<Requirement> m_requirements; ///< Made whenever the rows are counted.
};

} // namespace pairmark::ui
