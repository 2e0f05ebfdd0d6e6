#include "ui/insights/OutcomePane.h"

#include "ui/common/ReportView.h"
#include "ui/common/Widgets.h"

#include <QComboBox>

namespace pairmark::ui {

QWidget* outcomePane(Document& document, const char* name, QWidget* action,
                     const OutcomeSource& source)
{
    auto* view = new ReportView(document, name);
    auto* column = named(new QComboBox, QByteArray(name + "Column"_ba).constData());
    column->setPlaceholderText(Tr::tr("Choose the outcome"));
    column->setAccessibleName(Tr::tr("Outcome"));
    column->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    const auto showModel = [=] {
        view->setSource([source, chosen = column->currentData().toString()](Project& project,
                                                                            Monitor& monitor) {
            return source(project, chosen, monitor);
        });
    };
    QObject::connect(column, &QComboBox::currentIndexChanged, view, showModel);
    document.follow({}, view, [=, &document] {
        const QString chosen = column->currentData().toString();
        column->clear();
        if (document.overview()->hasPreferences) {
            column->addItem(Tr::tr("Which text of a pair was preferred"), QString());
        }
        for (const QString& each : document.overview()->metadataNames) {
            column->addItem(each, each);
        }
        column->setCurrentIndex(column->findData(chosen));
        showModel();
    });
    return view->withControls(row({column, action, nullptr}));
}

} // namespace pairmark::ui
