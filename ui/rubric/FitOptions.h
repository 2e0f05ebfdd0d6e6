#pragma once

#include <QWidget>

namespace pairmark::ui {

class Document;

/// The settings of the fit. Changing one scores the items again.
class FitOptions : public QWidget {
    Q_OBJECT

public:
    explicit FitOptions(Document& document);
};

} // namespace pairmark::ui
