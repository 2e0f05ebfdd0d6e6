#include "ui/items/ImportOptionsDialog.h"

#include "ui/common/Banner.h"
#include "ui/common/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace pairmark::ui {
namespace {

QComboBox* columnChoice(const char* name, const QStringList& choices, const QString& tried)
{
    auto* box = named(new QComboBox, name);
    box->setEditable(true);
    box->addItems(choices);
    box->setCurrentText(tried);
    return box;
}

} // namespace

ImportOptionsDialog::ImportOptionsDialog(const Outcome& failure, const ImportOptions& tried,
                                         QWidget* parent)
    : QDialog(parent)
    , m_textColumn(columnChoice("textColumn", failure.choices, tried.textColumn))
    , m_idColumn(columnChoice("idColumn", failure.choices, tried.idColumn))
    , m_nameColumn(new QLineEdit(tried.nameColumn))
    , m_sheet(new QLineEdit(tried.sheet))
    , m_encoding(new QComboBox)
    , m_split(named(new QComboBox, "split"))
    , m_keepNames(new QCheckBox(Tr::tr("Let the &judge see names and contact details")))
    , m_replace(new QCheckBox(Tr::tr("&Replace earlier texts that have the same ids")))
{
    const QString& problem = failure.error;
    setWindowTitle(problem.isEmpty() ? Tr::tr("Import with options")
                                     : Tr::tr("Nothing was imported"));
    setMinimumWidth(520);
    for (QLineEdit* column :
         {m_textColumn->lineEdit(), m_idColumn->lineEdit(), m_nameColumn, m_sheet}) {
        column->setPlaceholderText(Tr::tr("Find it"));
    }
    m_encoding->setEditable(true);
    m_encoding->lineEdit()->setPlaceholderText(Tr::tr("Find it"));
    m_encoding->addItems({QString(), u"UTF-8"_s, u"windows-1252"_s, u"macintosh"_s, u"UTF-16LE"_s});
    m_encoding->setCurrentText(tried.encoding);
    m_split->setEditable(true);
    m_split->addItems({QString(), u"bookmarks"_s, u"every 1"_s, u"every 2"_s});
    m_split->lineEdit()->setPlaceholderText(
        Tr::tr("Do not; or type page ranges, such as 1-2, 3, 4-6"));
    m_split->setCurrentText(tried.split);
    m_keepNames->setChecked(tried.keepsNames);
    m_replace->setChecked(tried.replace);

    auto* buttons =
        new QDialogButtonBox((problem.isEmpty() ? QDialogButtonBox::Ok : QDialogButtonBox::Retry)
                             | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    if (!problem.isEmpty()) {
        auto* banner = new Banner("problem");
        form->addRow(banner);
        banner->say(problem.split(u'\n'), Banner::Tone::Error);
    }
    form->addRow(Tr::tr("&Text column"), m_textColumn);
    form->addRow(Tr::tr("&Id column"), m_idColumn);
    form->addRow(Tr::tr("&Name column"), m_nameColumn);
    form->addRow(Tr::tr("&Sheet"), m_sheet);
    form->addRow(Tr::tr("&Encoding"), m_encoding);
    form->addRow(Tr::tr("Split a &PDF by"), m_split);
    form->addRow(m_keepNames);
    form->addRow(m_replace);
    form->addRow(buttons);
}

ImportOptions ImportOptionsDialog::options() const
{
    return {.idColumn = m_idColumn->currentText().trimmed(),
            .textColumn = m_textColumn->currentText().trimmed(),
            .nameColumn = m_nameColumn->text().trimmed(),
            .sheet = m_sheet->text().trimmed(),
            .encoding = m_encoding->currentText().trimmed(),
            .split = m_split->currentText().trimmed(),
            .keepsNames = m_keepNames->isChecked(),
            .replace = m_replace->isChecked()};
}

} // namespace pairmark::ui
