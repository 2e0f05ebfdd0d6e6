#pragma once

#include <QtGlobal>

namespace pairmark {

class Project;

// Row ids, as distinct types so that one cannot be passed for another.
enum class ComparisonId : qint64 {};
enum class FeatureId : qint64 { Overall = 1 };
enum class ItemId : qint64 {};
enum class JudgeId : qint64 {};
enum class QuestionId : qint64 {};
enum class RequestId : qint64 {};
enum class ScaleId : qint64 {};
enum class TextId : qint64 {};
enum class WordingId : qint64 {};

} // namespace pairmark
