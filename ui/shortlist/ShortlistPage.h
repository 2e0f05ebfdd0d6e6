#pragma once

#include "core/hiring/Hiring.h"
#include "ui/common/Page.h"
#include "ui/items/Importer.h"

class QMenu;
class QSpinBox;

namespace pairmark::ui {

class ReportView;

class ShortlistPage final : public Page {
    Q_OBJECT

public:
    ShortlistPage(Document& document, Importer& importer);

private:
    ShortlistChoice choice() const;
    void listGroups();
    void showShortlist();
    void exportAudit();

    Importer& m_importer;
    QSpinBox* m_size;
    QMenu* m_groups;
    ReportView* m_view;
};

} // namespace pairmark::ui
