#pragma once

#include <QWidget>

namespace pairmark::ui {

class Document;

/// The running job's progress, with a way to cancel it. Quick jobs come and go without showing it.
class ProgressPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProgressPanel(Document& document);
};

} // namespace pairmark::ui
