#pragma once

#include "core/hiring/job/Post.h"
#include "core/items/Items.h"
#include "core/items/Workload.h"
#include "core/judge/Pipeline.h"

namespace pairmark {

/// The one call about an application alone: whether it meets each must-have, and where it speaks to
/// each criterion. No score comes from it.
class ApplicationInspector {
public:
    explicit ApplicationInspector(Project& project);

    /// For the applications that lack an answer on anything that has been approved.
    Workload workload() const;
    QString preview(Delivery delivery) const;
    /// If any answer is missing, this throws after it has stored the others.
    void inspect(const Pipeline& pipeline) const;

private:
    Prompt prompt() const;
    void store(const Item& item, RequestId request) const;

    Project& m_project;
    std::vector<MustHave> m_mustHaves;
    std::vector<Feature> m_criteria;
    std::vector<Item> m_pending;
};

} // namespace pairmark
