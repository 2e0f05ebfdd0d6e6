#pragma once

#include "ui/run/Launcher.h"

namespace pairmark::ui {

/// What the shortlist's buttons ask of the judge. Each shows the cost first.

/// If the scores are frozen, the new ones are then frozen as the next version, so that they count.
void offerSettling(QWidget* page, Launcher& launcher, const workflow::Overview& overview,
                   const QStringList& items);

/// Scores those who came after the freeze, and inspects all who have not been.
void offerCatchingUp(QWidget* page, Launcher& launcher, const workflow::Overview& overview);

} // namespace pairmark::ui
