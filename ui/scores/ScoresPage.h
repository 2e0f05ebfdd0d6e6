#pragma once

#include "ui/common/Page.h"
#include "ui/run/Launcher.h"

namespace pairmark::ui {

class ScoresPage final : public Page {
    Q_OBJECT

public:
    ScoresPage(Document& document, Launcher& launcher);
};

} // namespace pairmark::ui
