#pragma once

#include <QStringList>

/// Attributes of a person that must not decide a grade or a job.
namespace pairmark {

/// The keywords that prompts, files and Feature::protectedAttribute use.
const QStringList& protectedAttributes();

/// The one that the feature's name plainly points to, or nothing. This backs up the model, which
/// labels what it proposes, and it knows only English.
QString protectedAttributeIn(const QString& name);

} // namespace pairmark
