#include "core/judge/Prompt.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

namespace pairmark {

QString Prompt::instructions() const
{
    return QString::fromUtf8(readFile(u":/prompts/%1.md"_s.arg(name))).remove(u'\r').trimmed();
}

} // namespace pairmark
