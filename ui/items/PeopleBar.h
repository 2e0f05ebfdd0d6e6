#pragma once

#include "ui/Document.h"

#include <QWidget>

class QCheckBox;
class QHBoxLayout;
class QPushButton;

namespace pairmark::ui {

/// For items that have parts: which are judged, and the buttons that join and split people.
class PeopleBar final : public QWidget {
    Q_OBJECT

public:
    explicit PeopleBar(Document& document);

    /// `items` are those to join or split: the selected ones, and whoever the only one may be.
    void showFor(const std::vector<Item>& items);

private:
    using Edit = QString (*)(Project&, const QStringList&, Monitor&);

    void showKinds();
    void chooseParts();
    void apply(Edit edit, const QStringList& names);

    Document& m_document;
    QStringList m_identifiers;
    QHBoxLayout* m_kindRow;
    QList<QCheckBox*> m_kinds;
    QPushButton* m_join;
    QPushButton* m_split;
};

} // namespace pairmark::ui
