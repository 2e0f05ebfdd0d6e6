#pragma once

#include "ui/common/Page.h"

namespace pairmark::ui {

class ReviewPage final : public Page {
    Q_OBJECT

public:
    explicit ReviewPage(Document& document);

private:
    QWidget* buildQueue();
};

} // namespace pairmark::ui
