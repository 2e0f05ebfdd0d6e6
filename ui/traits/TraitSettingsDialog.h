#pragma once

#include "core/traits/Traits.h"

class QWidget;

namespace pairmark::ui {

/// `problem` is why the last attempt was refused, if it was.
void askForTraitSettings(QWidget* parent, const TraitSettings& initial, const QString& problem,
                         const std::function<void(const TraitSettings&)>& use);

} // namespace pairmark::ui
