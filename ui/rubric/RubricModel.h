#pragma once

#include "core/rubric/scores/WhatIf.h"
#include "ui/table/TableModel.h"

namespace pairmark::ui {

/// The overall score, then every feature, with a box to keep or drop it.
class RubricModel final : public TableModel {
    Q_OBJECT

public:
    enum Column { Name, Reliability, Weight, Standing };

    RubricModel(Document& document, QObject* parent);

    const FittedFeature& featureAt(int row) const;

    /// Shows what would become of each feature. Nothing shows what has.
    void suppose(std::optional<WhatIf> whatIf);

    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Cell cell(int row, int column) const override;
    bool isColumnShown(int column) const override;

protected:
    workflow::Topics topics() const override { return {}; }
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;

private:
    bool hasCheckBox(const QModelIndex& index) const;

    Document& m_document;
    std::optional<WhatIf> m_whatIf;
};

} // namespace pairmark::ui
