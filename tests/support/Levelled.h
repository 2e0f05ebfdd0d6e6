#pragma once

#include "tests/support/Scored.h"

namespace pairmark::test {

inline const std::string departmentRubric =
    "Criterion,Points,Exceeds (4),Meets (3),Approaching (2),Beginning (1)\n"
    "Teamwork,8,Leads a team,Works well in a team,Mentions a team,Works alone\n"
    "Motivation,4,Burns for the job,Says why,Says so,Does not say\n";

/// The thirty letters, scored on a rubric that has levels.
template <typename Base = Workspace>
class Levelled : public Scored<Base> {
protected:
    void runWithRubric(const std::string& endpoint)
    {
        this->importAndRun(endpoint);
        Base::write("rubric.csv", departmentRubric);
        this->ok({"features", "p.pairmark", "import", "rubric.csv"});
        this->ok({"run", "p.pairmark"});
    }

    /// To eight items from weak to strong, two at each level.
    Words giveExamples()
    {
        const Words order = this->ranking();
        Words examples;
        for (std::size_t step = 0; step < 8; ++step) {
            const std::string level = std::to_string(step / 2 + 1);
            this->ok({"levels", "p.pairmark", "give", examples.emplace_back(order[step * 4]),
                      "teamwork=" + level, "Motivation=" + level});
        }
        return examples;
    }
};

} // namespace pairmark::test
