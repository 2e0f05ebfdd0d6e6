#include "ui/run/Launcher.h"

#include "core/base/Error.h"
#include "core/workflow/Choices.h"
#include "ui/KeyRing.h"
#include "ui/common/Dialogs.h"

namespace pairmark::ui {

void launch(QWidget* parent, Document& document, KeyRing& keys, const JudgedStep& step,
            const Document::Then& then)
{
    const QString path = document.path();
    const JudgeSettings shown = document.overview()->settings.judge;
    const std::optional<Endpoint> endpoint = workflow::endpointOf(shown);
    const auto startWith = [=, &document](const QString& key) {
        const auto job = [=](Project& project, Monitor& monitor) {
            // The key and the user's consent are for the judge that was on screen.
            if (readSettings(project).judge != shown) {
                throw inputError(
                    Tr::tr("The judge's settings have just changed; check them and start again."));
            }
            workflow::approveJudge(project);
            step(project, key, monitor);
        };
        if (document.path() == path) {
            document.edit(job, then);
        }
    };
    const auto start = [=, &keys] { keys.withKey(endpoint, startWith); };
    if (!endpoint || document.overview()->isJudgeApproved) {
        start();
        return;
    }
    confirm(parent,
            Tr::tr("This project names %1 as its judge, which you have not chosen on this "
                   "computer. Send the "
                   "texts there, with your key for it?")
                .arg(endpoint->text()),
            Tr::tr("Send"), start);
}

} // namespace pairmark::ui
