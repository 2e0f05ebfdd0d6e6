#pragma once

#include "ui/common/Page.h"

namespace pairmark::ui {

class KeyRing;

/// Shows what a run would send and cost, and starts it.
class RunPage final : public Page {
    Q_OBJECT

public:
    RunPage(Document& document, KeyRing& keys);

private:
    void start();

    KeyRing& m_keys;
};

} // namespace pairmark::ui
