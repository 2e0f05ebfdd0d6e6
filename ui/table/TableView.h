#pragma once

#include "ui/table/TableModel.h"

#include <QSet>
#include <QTableView>

class QLineEdit;

namespace pairmark::ui {

/// Sorts by any column, selects whole rows, and copies them for a spreadsheet.
class TableView final : public QTableView {
    Q_OBJECT

public:
    /// `title` is what a screen reader calls it.
    TableView(TableModel* model, const char* name, const QString& title);

    /// In the order in which they are shown.
    std::vector<int> selectedRows() const;

    /// The element of `rows` that the first selected row shows.
    template <typename Row>
    std::optional<Row> selectedIn(const std::vector<Row>& rows) const
    {
        const std::vector<int> selected = selectedRows();
        return selected.empty() || selected.front() >= std::ssize(rows)
                   ? std::nullopt
                   : std::optional(rows[selected.front()]);
    }

    void goToRow(int row);

    /// Selects the rows with the same keys again after the model has been reset, without scrolling.
    void keepSelection();

    /// A field that narrows the table to the items that are named in it.
    QLineEdit* searchField();
    /// Under such a field.
    QWidget* withSearch();
    void setFilter(std::function<bool(int row)> passes);

    /// What it says while it has no rows.
    void setPlaceholderText(const QString& text) { m_placeholder = text; }

    /// With their headers. A score takes two cells, so that both are numbers.
    Q_INVOKABLE void copy() const;

signals:
    void selectionMoved();
    /// By Enter or a double click.
    void rowOpened(int row);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Place {
        QSet<QString> selected;
        QString current;
        int column = 0;
    };

    void notePlace();
    void returnToPlace();
    void fitColumns();

    TableModel* m_model;
    Place m_place;
    QString m_placeholder;
    QString m_words;
    std::function<bool(int)> m_passes;
    bool m_isFitted = true; ///< Fitting is slow, so it waits until the view is on screen.
};

} // namespace pairmark::ui
