#pragma once

#include "ui/common/TableModel.h"

namespace pairmark::ui {

/// The overall score, then every feature, with a box to keep or drop it.
class RubricModel final : public TableModel {
    Q_OBJECT

public:
    RubricModel(Document& document, QObject* parent);

    using TableModel::results;
    const FittedFeature& featureAt(int row) const;

    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

protected:
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;
    Cell cell(int row, int column) const override;

private:
    Document& m_document;
};

/// The feature's name, or for the overall score a translated one.
QString titleOf(const Feature& feature);

} // namespace pairmark::ui
