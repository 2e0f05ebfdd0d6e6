#include "ui/Document.h"

#include "core/base/Error.h"
#include "core/base/Monitor.h"
#include "core/scale/published/Published.h"
#include "core/store/Project.h"
#include "core/workflow/Overview.h"

#include <QFileInfo>

namespace pairmark::ui {
namespace {

/// Lives on the worker thread.
class JobMonitor final : public Monitor {
public:
    JobMonitor(Document& document, std::function<bool()> isCancelled)
        : m_document(document)
        , m_isCancelled(std::move(isCancelled))
    {}

    void progress(const Progress& progress) override
    {
        QMetaObject::invokeMethod(&m_document, [&document = m_document, progress] {
            emit document.progressed(progress);
        });
    }
    void found(const QStringList& features) override
    {
        QMetaObject::invokeMethod(
            &m_document, [&document = m_document, features] { emit document.found(features); });
    }

    void notice(const QString& sentence) override { m_outcome.messages.append(sentence); }
    void conclude(const QString& sentence) override { m_outcome.messages.prepend(sentence); }
    bool isCancelled() const override { return m_isCancelled(); }

    bool isPaused() const override { return m_document.isPaused(); }

    Outcome attempt(const std::function<void()>& work)
    {
        try {
            work();
            m_outcome.succeeded = true;
        } catch (const Error& error) {
            const bool isFault =
                error.kind() != Error::Kind::Cancelled && error.kind() != Error::Kind::Queued;
            (isFault ? m_outcome.error : m_outcome.messages.emplace_back()) = error.message();
            m_outcome.choices = error.choices();
        } catch (const std::exception& error) {
            m_outcome.error =
                Tr::tr("Pairmark failed unexpectedly: %1.").arg(QString::fromUtf8(error.what()));
        }
        return m_outcome;
    }

private:
    Document& m_document;
    std::function<bool()> m_isCancelled;
    Outcome m_outcome;
};

class Uncancelled final : public Monitor {
public:
    explicit Uncancelled(Monitor& listener)
        : m_listener(listener)
    {}

    void progress(const Progress& progress) override { m_listener.progress(progress); }
    void notice(const QString& sentence) override { m_listener.notice(sentence); }
    void conclude(const QString& sentence) override { m_listener.conclude(sentence); }

private:
    Monitor& m_listener;
};

constexpr int everyJob = std::numeric_limits<int>::max();

/// Does what a killed run has left undone, which every read would otherwise repeat. If that cannot
/// be done, the read that follows either gets by or says why.
void prepareIfWritable(const QString& path, Monitor& monitor)
try {
    workOn(path, Project::Access::Write, monitor, [](Project&) {});
} catch (const Error&) {
    return;
}

} // namespace

Document::Document(QObject* parent)
    : QObject(parent)
    , m_overview(std::make_shared<workflow::Overview>())
{
    m_worker.setMaxThreadCount(1);
    connect(this, &Document::progressed, this, [this](const Progress& progress) {
        m_isAsking = m_isAsking || progress.isPaused.has_value();
    });
}

Document::~Document()
{
    m_cancelledUpTo = everyJob;
    m_worker.waitForDone();
}

void Document::open(const QString& path, Job prepare, Then then)
{
    const auto task = [prepare = std::move(prepare)](const QString& opened, Monitor& monitor) {
        if (prepare) {
            prepare(opened, monitor);
        }
        prepareIfWritable(opened, monitor);
        return Changes();
    };
    queue(QFileInfo(path).absoluteFilePath(), true, task, std::move(then));
}

void Document::close()
{
    cancel();
    show({}, std::make_shared<workflow::Overview>(), true);
}

void Document::start(Job job, Then then)
{
    const auto task = [job = std::move(job)](const QString& path, Monitor& monitor) {
        job(path, monitor);
        return Changes();
    };
    queue(m_path, false, task, std::move(then));
}

void Document::edit(Edit change, Then then)
{
    perform(
        [change = std::move(change)](Project& project, Monitor& monitor) {
            Uncancelled steady(monitor);
            change(project, steady);
        },
        std::move(then));
}

void Document::editWithScores(ScoredEdit change, Then then)
{
    edit(
        [this, change = std::move(change)](Project& project, Monitor& monitor) {
            if (project.revision() == m_lastRead->revision) {
                change(project, m_lastRead->published(), monitor);
            } else {
                change(project, publishedOrUnscored(project, monitor), monitor);
            }
        },
        std::move(then));
}

void Document::perform(Edit change, Then then)
{
    const auto task = [change = std::move(change)](const QString& path, Monitor& monitor) {
        return workOn(path, Project::Access::Write, monitor,
                      [&](Project& project) { change(project, monitor); });
    };
    queue(m_path, false, task, std::move(then));
}

void Document::follow(workflow::Topics shown, const QObject* context,
                      const std::function<void()>& update) const
{
    connect(this, &Document::changed, context, [=, this] {
        if (m_overview->hasChanged(shown)) {
            update();
        }
    });
}

void Document::cancel()
{
    m_cancelledUpTo = m_lastJob;
}

void Document::queue(const QString& path, bool isOpening, Task task, Then then)
{
    const int number = ++m_lastJob;
    if (++m_jobs == 1) {
        emit busyChanged();
    }
    m_worker.start([=, this, task = std::move(task), then = std::move(then)] {
        JobMonitor monitor(*this, [&] { return number <= m_cancelledUpTo; });
        Changes changes;
        Outcome outcome = monitor.attempt([&] { changes = task(path, monitor); });

        // A job that failed or was cancelled may still have saved answers.
        OverviewPtr overview;
        if (outcome.succeeded || !isOpening) {
            JobMonitor reading(*this, [&] { return m_cancelledUpTo == everyJob; });
            const Outcome read = reading.attempt([&] {
                Project project(path, Project::Access::Read);
                m_lastRead = overview = std::make_shared<workflow::Overview>(
                    workflow::readOverview(project, reading, *m_lastRead, changes));
            });
            outcome.messages += read.messages;
            outcome.messages.removeDuplicates();
            outcome.error = outcome.error.isEmpty() ? read.error : outcome.error;
            outcome.succeeded = outcome.succeeded && read.succeeded;
        }

        QMetaObject::invokeMethod(this, [=, this] {
            if (overview && (isOpening || path == m_path)) {
                show(path, overview, isOpening);
            }
            if (--m_jobs == 0) {
                m_isPaused = false;
                m_isAsking = false;
                emit busyChanged();
            }
            if (then) {
                then(outcome);
            }
            emit finished(outcome);
        });
    });
}

void Document::show(const QString& path, OverviewPtr overview, bool isSwitch)
{
    m_path = path;
    m_overview = std::move(overview);
    emit changed();
    if (isSwitch) {
        emit switched();
    }
}

} // namespace pairmark::ui
