#pragma once

#include "core/marks/ReviewQueue.h"
#include "ui/Document.h"

#include <QWidget>

class QListWidget;
class QSpinBox;

namespace pairmark::ui {

/// What to read first, in the time that the user has.
class ReadingListPane final : public QWidget {
    Q_OBJECT

public:
    explicit ReadingListPane(const Document& document);

signals:
    /// With its position among the items.
    void itemChosen(int item);
    void counted(int entries, int risks);

private:
    void refresh();

    const Document& m_document;
    QSpinBox* m_minutes;
    QListWidget* m_list;
};

} // namespace pairmark::ui
