#pragma once

#include "core/base/Monitor.h"
#include "core/judge/Ids.h"

#include <QStringList>

/// What a user does with the judge, apart from running steps. Those that return a string say in it
/// what happened.
namespace pairmark {

QStringList listModelNames(Project& project, const QString& key, Monitor& monitor);

QString cancelBatches(Project& project, const QString& key, Monitor& monitor);

/// Writes the unanswered requests of whichever step is waiting.
QString exportRequests(Project& project, const QString& path);
QString importAnswers(Project& project, const QString& path, Monitor& monitor);

} // namespace pairmark
