#include "core/store/Operation.h"

#include "core/base/Error.h"
#include "core/base/Monitor.h"
#include "core/store/Parts.h"
#include "core/store/Transaction.h"

namespace pairmark {

namespace {

/// The command's own error is the one to report, and readers can do without this.
void tidyUpAfter(const Error& error, Project& project, Monitor& monitor)
try {
    if (!project.changes().isEmpty() && error.kind() != Error::Kind::Storage) {
        error.kind() == Error::Kind::Cancelled ? catchUp(project)
                                               : prepareForReaders(project, monitor);
    }
} catch (const Error&) {
    return;
}

} // namespace

void perform(Project& project, const QString& label, const std::function<void()>& work)
{
    Transaction::run(project, Transaction::Kind::Command, label, work);
}

void performForGood(Project& project, const QString& label, const std::function<void()>& work)
{
    Transaction::run(project, Transaction::Kind::CommandForGood, label, work);
}

void performTogether(Project& project, const std::function<void()>& work)
{
    Transaction::run(project, Transaction::Kind::Command, {}, work);
}

void recordWork(Project& project, const std::function<void()>& work)
{
    Transaction::run(project, Transaction::Kind::JudgesWork, {}, work);
}

void derive(Project& project, const std::function<void()>& work)
{
    Transaction::run(project, Transaction::Kind::Derivation, {}, work);
}

void snapshot(Project& project, const std::function<void()>& work)
{
    Transaction::run(project, Transaction::Kind::Reading, {}, work);
}

void catchUp(Project& project)
{
    derive(project, [&] {
        for (const Arrears& arrears : registered<Arrears>()) {
            arrears.settle(project);
        }
    });
}

void prepareForReaders(Project& project, Monitor& monitor)
{
    catchUp(project);
    for (const Cache& cache : registered<Cache>()) {
        if (cache.fill) {
            cache.fill(project, monitor);
        }
    }
}

Changes workOn(const QString& path, Project::Access access, Monitor& monitor,
               const std::function<void(Project&)>& work)
{
    Project project(path, access);
    try {
        work(project);
    } catch (const Error& error) {
        tidyUpAfter(error, project, monitor);
        throw;
    }
    prepareForReaders(project, monitor);
    return project.changes();
}

} // namespace pairmark
