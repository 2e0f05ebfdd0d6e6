#include "ui/run/RunPage.h"

#include "core/base/Error.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Run.h"
#include "ui/KeyRing.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"

namespace pairmark::ui {

RunPage::RunPage(Document& document, KeyRing& keys)
    : Page(document, Tr::tr("Compare"),
           Tr::tr("The judge reads the texts in pairs and says how they differ. Every answer is "
                  "saved as it "
                  "arrives, so you can cancel or close at any time and go on later."))
    , m_keys(keys)
{
    QLabel* preview = plainLabel({}, "preview");
    QLabel* status = plainLabel({}, "status");
    QPushButton* start =
        primary(button(Tr::tr("&Start comparing"), "start", this, [this] { confirmAndStart(); }));
    body().addSpacing(12);
    body().addWidget(headingLabel(Tr::tr("What will be sent"), 1.1));
    body().addWidget(preview);
    body().addLayout(row({start, nullptr}));
    body().addSpacing(20);
    body().addWidget(headingLabel(Tr::tr("So far"), 1.1));
    body().addWidget(status);
    body().addStretch();

    keepCurrent([=, this, &document] {
        preview->setText(overview().preview.text);
        status->setText(overview().status.lines().join(u'\n'));
        start->setText(overview().status.comparisons.answered > 0 ? Tr::tr("&Continue")
                                                                  : Tr::tr("&Start comparing"));
        start->setEnabled(!document.isBusy());
        status->setEnabled(!document.isBusy()); // It is out of date until the run ends.
    });
}

void RunPage::confirmAndStart()
{
    const std::optional<Endpoint> endpoint = workflow::endpointOf(overview().settings.judge);
    if (overview().isJudgeApproved || !endpoint) {
        start();
        return;
    }
    confirm(this,
            Tr::tr("This project names %1 as its judge, which you have not chosen on this "
                   "computer. Send the "
                   "texts there, with your key for it?")
                .arg(endpoint->text()),
            Tr::tr("Send"), [this] { start(); });
}

void RunPage::start()
{
    const JudgeSettings shown = overview().settings.judge;
    m_keys.withKey(workflow::endpointOf(shown), [this, shown](const QString& key) {
        const auto run = [shown, key](Project& project, Monitor& monitor) {
            // The key and the user's consent are for the judge that was on screen.
            if (readSettings(project).judge != shown) {
                throw inputError(
                    Tr::tr("The judge's settings have just changed; check them and start again."));
            }
            workflow::approveJudge(project);
            workflow::run(project, key, monitor);
            workflow::requireComplete(project);
        };
        document().edit(run, [this](const Outcome& outcome) {
            if (outcome.succeeded && isVisible()) {
                emit advanced();
            }
        });
    });
}

} // namespace pairmark::ui
