#include "core/workflow/Subjects.h"

#include "core/base/Application.h"
#include "core/feedback/Subject.h"
#include "core/hiring/Subject.h"
#include "core/items/Subject.h"
#include "core/judge/Subject.h"
#include "core/marks/Subject.h"
#include "core/rubric/Subject.h"
#include "core/sample/SimulatedJudge.h"
#include "core/scale/Subject.h"
#include "core/store/Erasure.h"
#include "core/traits/Subject.h"

namespace pairmark::workflow {

void setUp()
{
    setUpApplication();
    // Lowest first, as in core/CMakeLists.txt.
    registerStore();
    registerJudge();
    registerItems();
    registerRubric();
    registerScale();
    registerMarks();
    registerFeedback();
    registerHiring();
    registerTraits();
    sample::registerSample();
}

} // namespace pairmark::workflow
